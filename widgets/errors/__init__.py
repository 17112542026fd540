"""The controls for filtering errors and judging pairs."""
