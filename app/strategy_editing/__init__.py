"""What the strategy editor does: keeps the user's strategies, finds examples, previews."""
