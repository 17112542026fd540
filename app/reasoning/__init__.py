"""Reasoning tasks: generating questions, asking them, and reading the results."""
