"""What runs say of an argument's structure: their items, their graphs and their scores."""
