"""Every target of speed and memory, on DEBISS-Arg repeated 1, 10 and 100 times with five runs.

python -m benchmarks.scale DEBISS_FOLDER [--keep FOLDER] [--only PART ...]
"""
