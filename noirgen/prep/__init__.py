"""Options in, a finished City out."""
