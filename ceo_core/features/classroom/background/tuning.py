"""Settings that let one process serve a full class."""

import gc
import sys
from contextlib import suppress

WANTED_FILES = 8192
"""A phone holds a few file descriptors, and macOS allows a process 256 unless it asks."""


def answer_promptly() -> None:
    """Keep a teacher's screen, or a full garbage collection, from holding up a burst of plans."""
    # A plan gives up the interpreter's lock at every query, and waits this long to get it back.
    sys.setswitchinterval(0.001)
    # Going through the imported modules takes half a second, and frees nothing.
    gc.freeze()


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
