"""What is kept between runs: the database and the settings file."""
