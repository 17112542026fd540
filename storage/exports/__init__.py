"""Writers of the files that users hand over. They are given finished tables and values."""
