"""The dialog that exports tables."""
