"""Edits of a debate and its gold. Each is a pure function that returns a new debate."""
