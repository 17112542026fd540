"""Widgets for reasoning questions and their results."""
