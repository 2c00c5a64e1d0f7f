"""Talking to language models and reading what they say."""
