"""What players keep: SQLAlchemy on one SQLite file."""
