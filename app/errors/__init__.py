"""The Errors view without its widgets: a survey of every pair, and the questions put to it."""
