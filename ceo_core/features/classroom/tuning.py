"""A setting that lets one process serve a full class."""

import sys
from contextlib import suppress

WANTED_FILES = 8192
"""A phone holds a few file descriptors, and macOS allows a process 256 unless it asks."""


def allow_many_connections() -> None:
    """Raise this process's limit on open files as far as is useful and allowed."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(WANTED_FILES, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        with suppress(OSError, ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
