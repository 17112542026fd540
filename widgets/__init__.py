"""Qt views and item models: plain data in, signals out."""
