"""The Compare view and the report dialog."""
