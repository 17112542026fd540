"""Verdicts: the pairs to judge, the marks given, merging a colleague's, and the scores after."""
