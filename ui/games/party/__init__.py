"""Party Ball at the table."""
