"""The projector's screens during play. None is ever given a student id or the host key."""

from collections.abc import Sequence
from functools import lru_cache

import segno

from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team, headcount
from ceo_core.report.markup import render
from ceo_core.report.palette import INK


def join_link(address: str, room: Room) -> str:
    """The link in the QR code. Opening it takes no seat."""
    return f"{address}/join?room={room.code}"


def waiting(room: Room, teams: Sequence[Team], address: str) -> str:
    """The way in, with who has joined or who has decided, and the risks that all have been told."""
    # Homework stays at round 1, so it shows no answer, however far any one student has got.
    world = room.setup.world()
    risks = () if room.setup.each == "case" else world.risks
    return render(
        "classroom/progress" if room.round and room.is_live else "classroom/lobby",
        room=room,
        teams=teams,
        risks=[risk for risk in risks if risk.known <= room.round <= risk.settles + 1],
        answers=world.settled(room.round),
        count=headcount(room, teams),
        address=address.removeprefix("http://"),
        qr=_qr(join_link(address, room)),
    )


def rules(room: Room) -> str:
    """How to play, on one screen."""
    return render("classroom/rules", room=room, scenario=room.setup.scenario)


@lru_cache(maxsize=16)
def _qr(link: str) -> str:
    return str(segno.make(link, micro=False).svg_data_uri(scale=8, dark=INK, light="#fff"))
