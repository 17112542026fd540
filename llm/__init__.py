"""All that predicts: providers, strategies, reply reading, the runner and baselines."""
