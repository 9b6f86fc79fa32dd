"""What About Baseball at the table."""
