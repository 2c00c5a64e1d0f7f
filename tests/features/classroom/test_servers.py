"""Two real app processes on one PostgreSQL database."""

import asyncio
import os

import pytest

from ceo_core.features.classroom import pacing
from ceo_core.features.classroom.rooms import load_room
from ceo_core.features.classroom.roster import roster
from ceo_core.features.classroom.student import seat_cookie
from ceo_core.store.runs import load_run
from tests.support.app_server import AppServer
from tests.support.classes import open_room
from tests.support.socket_tab import Tab, client


@pytest.mark.parametrize("backend", ["postgresql"], indirect=True)
def test_a_team_spans_two_servers_and_outlives_one(backend, ferry, tmp_path_factory):
    room, (ceo, cfo) = open_room(ferry, 2, teams=True, minutes=None)
    shared = {"BOARDROOM_DB": os.environ["BOARDROOM_DB"], "BOARDROOM_HOST_KEY": "key-for-tests"}
    plan = {"allocation": ferry.start, "rationale": "Sent through the other server."}

    async def seat(http, server, token):
        cookie = {"Cookie": f"{seat_cookie(room.code)}={token}"}
        tab = await Tab(http, server.url, "join", f"room={room.code}", cookie).open()
        await tab.sees("Team 1")
        tab.follow_status()
        await tab.sees("Round 1 of")
        return tab

    async def scene(first, second):
        async with client() as http:
            chair, advisor = await seat(http, first, ceo), await seat(http, second, cfo)
            await advisor.trigger("plan_editor", "plan", plan)
            await advisor.sees("Your advice for round 1 is in.")
            await chair.sees(plan["rationale"])
            # The CEO asks for a different study through each server, at the same moment.
            tabs = {"poll": chair, "phone": await seat(http, second, ceo)}
            await asyncio.gather(
                *(t.trigger("plan_editor", "plan", plan | {"study": id}) for id, t in tabs.items())
            )
            await asyncio.gather(*(tab.sees("Bought in round 1.") for tab in tabs.values()))
            [bought] = {tab.data("plan_editor")["bought"] for tab in tabs.values()}
            await tabs["phone"].close()
            await chair.trigger("plan_editor", "plan", plan | {"bought": bought})
            await chair.sees("Your plan for round 1 is in.")
            # Both servers' clerks find this deadline.
            pacing.extend_timer(load_room(room.id), 0.1)
            await chair.sees("Round 2 of")
            await chair.close()
            first.kill()
            await advisor.sees("Round 2 of")
            assert load_room(room.id).round == 2
            pacing.extend_timer(load_room(room.id), 0.1)
            await advisor.sees("Round 3 of")
            await advisor.close()
            return bought

    with (
        AppServer(tmp_path_factory.mktemp("first"), **shared) as first,
        AppServer(tmp_path_factory.mktemp("second"), **shared) as second,
    ):
        pacing.close_round(room.id, 0)
        bought = asyncio.run(scene(first, second))
    assert "Traceback" not in first.log.read_text() + second.log.read_text()
    [team] = roster(room.id)
    played = [(each.outcome, each.study) for each in load_run(team.run).rounds]
    assert played == [("legal", bought), ("missed", None)]
