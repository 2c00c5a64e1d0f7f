"""Many paid calls in the background: stored, capped and resumed, whatever they are for."""
