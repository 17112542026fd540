"""What the Map view shows and does."""
