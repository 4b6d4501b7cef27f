"""`N.sql` takes the database to version N, and `version_N.py` does any part that SQL can't."""
