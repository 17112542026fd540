"""Asks for an argument's structure: labels, links, exchanges, and the major claim."""
