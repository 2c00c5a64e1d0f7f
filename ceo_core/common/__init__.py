"""Small tools that know nothing of the game: words, text, paths, files and tables."""
