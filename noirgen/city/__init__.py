"""Casts Roles, ties Hooks, and builds Locations and People."""
