"""The Errors view."""
