"""Checking and editing gold in the window."""
