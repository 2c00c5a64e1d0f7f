"""CEO Boardroom."""
