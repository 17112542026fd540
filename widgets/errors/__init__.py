"""The Errors view, and judging pairs in Review."""
