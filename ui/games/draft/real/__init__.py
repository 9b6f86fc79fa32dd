"""Finding a real club, and starting a real season."""
