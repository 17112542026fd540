"""Runs of any kind: planning them, where their text goes, and doing them."""
