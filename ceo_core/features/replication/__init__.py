"""The two papers' own experiments, run again. Only the CLI and one page import this."""
