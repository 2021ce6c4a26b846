"""A City or a Movie as a page or as JSON."""
