"""Strategies: finding and freezing them, keeping the user's own, previewing and trying them."""
