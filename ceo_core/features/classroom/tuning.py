"""Settings that let one process serve a full class."""

import asyncio
import gc
import sys
import time
from contextlib import suppress

WANTED_FILES = 8192
"""A phone holds five file descriptors, and macOS allows a process 256 unless it asks."""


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


async def collect_garbage_when_idle() -> None:
    """A full collection stops the server for up to half a second, so it waits for a quiet one."""
    # Imported modules are never freed, so collections can skip them.
    gc.freeze()
    # Runs are many small objects with no cycles. Only closed sessions need the collector.
    gc.set_threshold(20_000)
    collected = time.process_time()
    while True:
        before = time.process_time()
        await asyncio.sleep(1)
        if before - collected > 5 and time.process_time() - before < 0.2:
            gc.collect()
            collected = time.process_time()
