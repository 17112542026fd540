"""The Review page: turns the cursor into what the widgets show, and their signals into moves."""
