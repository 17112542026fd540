"""Answering reasoning questions: prompts, the reader of replies, and baselines."""
