"""brat stand-off annotation: `x.txt` with `x.ann`."""
