"""What Review shows and how the user moves through it, with no Qt."""
