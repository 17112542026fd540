"""The subject itself, with no I/O, and the records that the other packages share."""
