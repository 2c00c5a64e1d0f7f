"""A place in a scenario, for the studio's forms. The checks are in `library.consistency`."""

Path = tuple[str | int, ...]
