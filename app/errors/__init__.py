"""The Errors view without its widgets: an index of every pair, and the questions put to it."""
