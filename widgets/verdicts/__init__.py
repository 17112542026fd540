"""Judging pairs in Review, blind mode, and merging a colleague's verdicts."""
