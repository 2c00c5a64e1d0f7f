"""A seated student's screens: the lobby, one for each round, the vote and their review."""

import streamlit as st

from ceo_core.common.base import BadInput
from ceo_core.engine.briefing import Briefing, Plan
from ceo_core.engine.vocabulary import Allocation
from ceo_core.features.classroom import slides
from ceo_core.features.classroom.debrief import Ballot
from ceo_core.features.classroom.desk import Desk, Papers, papers, sign_out, submit, vote
from ceo_core.features.classroom.handouts import review_parts
from ceo_core.features.classroom.roster import CHAIRS
from ceo_core.report import rounds
from ceo_core.report.markup import aside, heading, notice, render
from pages.parts.classroom import countdown
from pages.parts.plan_editor import just_submitted, plan_editor
from pages.parts.shell import refusals


def show_desk(desk: Desk) -> None:
    """Whatever is on this student's desk now."""
    room, stage = desk.room, desk.stage
    with st.container(key="student-clock"):
        countdown.follow(desk)
    badge = render("classroom/badge", room=room, team=desk.team, seat=desk.seat, chairs=CHAIRS)
    if stage == "round" and (found := papers(desk)):
        _round(desk, found, badge)
        return
    with st.container(key="student-review" if stage == "review" else "student-door"):
        if stage == "lobby":
            ready = notice("The first round opens when your teacher starts.", title="You are in.")
            _html(badge, ready, slides.rules(room))
        elif stage == "vote":
            _html(badge, heading("Which plan is better?", "Two plans for round 1."))
            _ballot(desk)
        elif stage == "review":
            keep = f'<a class="wide-link" href="class-review?room={room.code}" download>'
            _html(badge, f"{keep}Save my review</a>", *review_parts(desk))
        elif stage == "over":
            when = "after the debrief" if room.is_live else "at the deadline"
            _html(badge, notice(f"Your own review opens here {when}.", title="The game is over."))
        else:
            _html(badge, rounds.thinking("Your advisors are writing the next round’s memos."))
            return
        with st.expander("Not you, or a shared computer?"):
            st.html(aside("To come back afterwards, you will need a seat code from your teacher."))
            st.button("Sign out of this seat", on_click=sign_out, args=(desk,))


def _html(*parts: str) -> None:
    # One element rather than many: each costs the server time, and a whole class asks at once.
    st.html(f'<div class="stack">{"".join(parts)}</div>')


def _round(desk: Desk, found: Papers, badge: str) -> None:
    turn, last, is_ceo = found.turn, found.last, desk.seat.role == "ceo"
    briefing = turn.briefing
    parts = [badge, '<a class="wide-link phone" href="#your-plan">Skip to your plan ↓</a>']
    if last and last.outcome == "missed":
        parts.append(
            notice(f"No plan came in round {briefing.round - 1}, so nothing moved.", "warning")
        )
    if briefing.round == max(desk.seat.joined, 1) and desk.seat.joined:
        parts.append(
            f'<details class="br"><summary>How to play</summary>{slides.rules(desk.room)}</details>'
        )
    parts += [rounds.news(briefing), rounds.company(briefing, last)]
    if is_ceo:
        parts += [rounds.memos(turn), rounds.disagreement(briefing)]
    else:
        parts.append(render("classroom/notes", briefing=briefing))
    st.session_state["sent"] = found.sent
    with st.container(key="desk"):
        _html(*parts)
        with st.container(key="panel-decision"):
            st.html(
                f'<div id="your-plan">{heading("Your plan" if is_ceo else "Your advice")}</div>'
            )
            _hand_in(desk, briefing)


@st.fragment
def _hand_in(desk: Desk, briefing: Briefing) -> None:
    is_ceo, state = desk.seat.role == "ceo", st.session_state

    def take(plan: Plan) -> None:
        state.update(sent=submit(desk, briefing, plan), changing=None)

    refusal = None
    try:
        if plan := just_submitted(briefing, desk.seat.id):
            take(plan)
    except BadInput as error:
        refusal = error
    sent: Plan | None = state.get("sent")
    if sent is None or refusal or state.get("changing") == briefing.round:
        with refusals():
            plan = plan_editor(
                briefing,
                desk.seat.id,
                draft=sent.allocation if sent and is_ceo else None,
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
    may_change = desk.room.is_live or not is_ceo
    more = "You can change it until the round closes." if may_change else "The round is played."
    shares = _shares(sent.allocation, briefing.allocation, briefing.limits.names)
    st.html(f'<div class="stack">{notice(more, "good", title=title)}{shares}</div>')
    if may_change:
        st.button(
            "Change it", on_click=lambda: state.update(changing=briefing.round), width="stretch"
        )


def _shares(plan: Allocation, before: Allocation, names: dict[str, str]) -> str:
    return render("classroom/plan", plan=plan, before=before, names=names)


def _ballot(desk: Desk) -> None:
    ballot, world = Ballot.model_validate_json(desk.room.ballot or ""), desk.room.setup.world()
    for side, plan in ballot.plans.items():
        with st.container(key=f"panel-plan-{side}"):
            _html(heading(f"Plan {side}", level=3), _shares(plan, world.start, world.names))
            chosen = desk.seat.vote == side
            label = f"✓ You voted for {side}" if chosen else f"Vote for {side}"
            if st.button(label, type="primary" if chosen else "secondary", width="stretch"):
                with refusals():
                    vote(desk, side)
                    st.rerun()
