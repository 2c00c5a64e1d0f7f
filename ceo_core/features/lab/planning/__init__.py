"""What a batch will play, as a researcher asks for it."""
