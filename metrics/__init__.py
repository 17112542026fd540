"""Matching, counts, error causes and statistics, as pure functions."""
