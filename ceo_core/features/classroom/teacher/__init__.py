"""What only the teacher opens: handouts, the projector's screens and the room's tables."""
