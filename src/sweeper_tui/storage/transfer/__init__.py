"""Games going between the database and other files: backups, imports and rescue files."""
