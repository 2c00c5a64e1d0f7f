"""What the results show, and what may be claimed."""
