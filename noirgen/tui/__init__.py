"""The full-screen front end. No rule lives here."""
