"""Experiments over many runs: batches, their statistics and the audit."""
