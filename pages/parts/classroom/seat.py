"""A seated student's screens: the lobby, one for each round, the vote and their review."""

from functools import partial

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.common.words import listed
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.players.decision import judge
from ceo_core.engine.players.player import YOU
from ceo_core.features.classroom import slides
from ceo_core.features.classroom.debrief import Ballot
from ceo_core.features.classroom.handouts import review_parts
from ceo_core.features.classroom.roster import CHAIRS
from ceo_core.features.classroom.student import (
    RoundView,
    Student,
    round_view,
    script_empty_seats,
    sign_out,
    submit,
    vote,
)
from ceo_core.report import rounds
from ceo_core.report.markup import aside, heading, notice, render
from ceo_core.store.documents import unpack
from pages.parts.classroom import countdown
from pages.parts.plan_editor import just_submitted, plan_editor
from pages.parts.shell import refusals


def show_seat(student: Student) -> None:
    """This student's screen, for the stage that their room has reached."""
    room, team, stage = student.room, student.team, student.stage
    with st.container(key="student-clock"):
        countdown.follow(student)
    badge = render("classroom/badge", room=room, team=team, seat=student.seat, chairs=CHAIRS)
    if stage == "round" and (found := round_view(student)):
        _round(student, found, badge)
        return
    with st.container(key="student-review" if stage == "review" else "student-door"):
        if stage == "lobby":
            ready = notice("The first round opens when your teacher starts.", title="You are in.")
            _html(badge, ready, slides.rules(room))
        elif stage == "vote":
            _html(badge, heading("Which plan is better?", "Two plans for round 1."))
            _ballot(student)
        elif stage == "review":
            keep = f'<a class="wide-link" href="class-review?room={room.code}" download>'
            _html(badge, f"{keep}Save my review</a>", *review_parts(student))
        elif stage == "over":
            when = "after the debrief" if room.is_live else "at the deadline"
            _html(badge, notice(f"Your own review opens here {when}.", title="The game is over."))
        else:
            _html(badge, rounds.thinking("Your advisors are writing the next round’s memos."))
            return
        with st.expander("Not you, or a shared computer?"):
            st.html(aside("To come back afterwards, you will need a seat code from your teacher."))
            st.button("Sign out of this seat", on_click=sign_out, args=(student,))


def _html(*parts: str) -> None:
    # One element rather than many: each costs the server time, and a whole class asks at once.
    st.html(f'<div class="stack">{"".join(parts)}</div>')


def _round(student: Student, found: RoundView, badge: str) -> None:
    turn, last, is_ceo = found.turn, found.last, student.seat.role == "ceo"
    briefing = turn.briefing
    parts = [badge, '<a class="wide-link phone" href="#your-plan">Skip to your plan ↓</a>']
    if last and last.outcome == "missed":
        missed = f"No plan came in round {briefing.round - 1}, so nothing moved."
        parts.append(notice(missed, "warning"))
    if briefing.round == student.seat.joined:
        rules = slides.rules(student.room)
        parts.append(f'<details class="br"><summary>How to play</summary>{rules}</details>')
    parts += [rounds.news(briefing, last), rounds.company(briefing, last)]
    if is_ceo:
        parts += [rounds.memos(turn), rounds.disagreement(briefing)]
    else:
        parts.append(render("classroom/notes", briefing=briefing))
    st.session_state["sent"] = found.sent
    with st.container(key="desk"):
        _html(*parts)
        with st.container(key="panel-decision"):
            title = heading("Your plan" if is_ceo else "Your advice")
            st.html(f'<div id="your-plan">{title}</div>')
            if is_ceo and student.team.awaited:
                _offer_scripts(student)
            if student.plan_is_final:
                st.html(aside("Handing in plays this round, and cannot be undone."))
            _hand_in(student, briefing)


def _offer_scripts(student: Student) -> None:
    empty = listed((role.upper() for role in student.team.awaited), "or")
    wait = "Wait for your team, or let scripted advisors tell you what those seats know."
    st.html(notice(wait, title=f"No student is your {empty} yet."))
    label = "Use scripted advisors"
    st.button(label, on_click=script_empty_seats, args=(student,), width="stretch")


@st.fragment
def _hand_in(student: Student, briefing: Briefing) -> None:
    is_ceo, state = student.seat.role == "ceo", st.session_state

    def take(plan: Plan) -> None:
        kept = submit(student, briefing, plan)
        if kept.study:
            # The finding goes in the briefing, which is outside this fragment.
            st.rerun()
        state.update(sent=kept, changing=None)

    refusal = None
    try:
        if plan := just_submitted(briefing, student.seat.id):
            take(plan)
    except BadInput as error:
        refusal = error
    sent: Plan | None = state.get("sent")
    if sent is None or refusal or state.get("changing") == briefing.round:
        with refusals():
            plan = plan_editor(
                briefing,
                student.seat.id,
                draft=sent.allocation if sent and is_ceo else None,
                bets=sent.bets if sent else (),
                chances=sent.chances if sent else {},
                asks_chances=is_ceo,
                submit="Hand in" if is_ceo else "Send to the CEO",
                words="Your reasons (optional)" if is_ceo else "What should the CEO know?",
            )
            if refusal:
                raise refusal
            # In a new session, as after a restart, a tap is known only once its editor is drawn.
            if plan:
                take(plan)
                st.rerun()
        return
    title = f"Your {'plan' if is_ceo else 'advice'} for round {briefing.round} is in."
    final = student.plan_is_final
    more = "The round is played." if final else "You can change it until the round closes."
    before, names = briefing.allocation, briefing.limits.names
    shares = render("classroom/plan", plan=sent.allocation, before=before, names=names)
    choices = rounds.choices(briefing, judge(briefing, YOU, sent))
    _html(notice(more, "good", title=title), shares, choices)
    if not final:
        change = partial(state.update, changing=briefing.round)
        st.button("Change it", on_click=change, width="stretch")


def _ballot(student: Student) -> None:
    world, ballot = student.room.setup.world(), unpack(Ballot, student.room.ballot or "")
    for side in ballot.plans:
        with st.container(key=f"panel-plan-{side}"):
            plan = render("classroom/ballot", world=world, ballot=ballot, side=side)
            _html(heading(f"Plan {side}", level=3), plan)
            chosen = student.seat.vote == side
            label = f"✓ You voted for {side}" if chosen else f"Vote for {side}"
            if st.button(label, type="primary" if chosen else "secondary", width="stretch"):
                with refusals():
                    vote(student, side)
                    st.rerun()
