"""A small model that learns spans from the project's gold. `baseline:tagger` runs it."""
