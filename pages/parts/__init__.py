"""Widgets that screens share. They draw and call `ceo_core`, and compute nothing."""
