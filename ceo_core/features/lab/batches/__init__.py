"""Playing a batch, and what is stored of it."""
