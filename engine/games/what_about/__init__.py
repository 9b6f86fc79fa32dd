"""What About Baseball, basic and advanced."""
