"""Named sets of debates: making, sealing and opening them, and the record of that."""
