"""What differs from one game to the next."""
