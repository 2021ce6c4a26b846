"""Everything authored with structure: Eras, Roles, Crimes, Schemes, beats and phrases."""
