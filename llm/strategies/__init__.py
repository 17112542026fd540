"""Ways of asking a model for spans: templates, examples, and the steps that join them."""
