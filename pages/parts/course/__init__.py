"""The widgets of a course."""
