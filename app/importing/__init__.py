"""Brings debates into a project, and takes them out again."""
