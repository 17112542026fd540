"""Importing and removing debates in the window."""
