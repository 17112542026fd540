"""The parts of the strategy editor."""
