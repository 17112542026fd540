"""How large an input may be. Each limit is far above real use, and is checked before the work."""

FILE_MEGABYTES = 50
UNPACKED_MEGABYTES = 200
"""A workbook is a zip file, which can be a thousand times smaller than its contents."""
UTTERANCE_CHARACTERS = 200_000
ROWS = 200_000
"""In one table; also the utterances, and the spans, of one debate."""
COLUMNS = 200
LINES = 400_000
"""Of running text, subtitles or brat annotations."""
NESTING = 50
"""Levels of JSON or XML."""
MEGABYTE = 1024 * 1024
