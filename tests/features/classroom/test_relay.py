"""The thread that draws a class's screens gives each request its own answer."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from pages.server.relay import Relay


def with_relay(use):
    with ThreadPoolExecutor(1) as threads:
        return asyncio.run(asyncio.wait_for(use(Relay(threads)), 30))


def test_each_job_gets_its_own_result_or_its_own_error():
    async def use(relay):
        jobs = (relay.do(partial(divmod, 12, n)) for n in (5, 0, 4))
        return await asyncio.gather(*jobs, return_exceptions=True), await relay.do(lambda: "later")

    (first, failed, third), later = with_relay(use)
    assert (first, type(failed), third, later) == ((2, 2), ZeroDivisionError, (3, 0), "later")


def test_a_request_that_is_given_up_holds_up_no_other():
    async def use(relay):
        held = threading.Event()
        dropped, kept = (asyncio.create_task(relay.do(job)) for job in (held.wait, lambda: "kept"))
        await asyncio.sleep(0)
        dropped.cancel()
        held.set()
        return await kept

    assert with_relay(use) == "kept"
