"""A Movie's state, and the only code that changes it."""
