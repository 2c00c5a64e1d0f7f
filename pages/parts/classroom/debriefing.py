"""The console during the debrief: the steps, the teacher's notes, and choosing reasons to show."""

from functools import partial

import streamlit as st

from ceo_core.common.words import count
from ceo_core.features.classroom import debrief, pacing, polls
from ceo_core.features.classroom.debrief import Debrief, reasons
from ceo_core.features.classroom.rooms import Room
from ceo_core.features.classroom.roster import Team
from ceo_core.features.classroom.teacher import effects
from ceo_core.report.markup import aside, heading, render
from pages.parts.classroom.buttons import action, confirmed_action
from pages.parts.stepping import act

_LISTED = 8
_RESTART = "The votes are deleted and every poll can be asked again. Open reviews stay open."


def debrief_controls(room: Room, teams: list[Team]) -> None:
    """None of this reaches the projector."""
    found = _kept(room, teams)
    place, steps = found.place, found.steps
    step = steps[place - 1] if place else None
    then = f"Next: {steps[place].name}" if place < len(steps) else "This is the last step."
    if step:
        st.html(
            heading(step.name, then, kicker=f"On the projector: {place + 1} / {len(steps) + 1}")
        )
    else:
        st.html(heading("The debrief is ready", "Step through it here or on the projector."))
    turn = partial(debrief.show, found)
    with st.container(horizontal=True):
        action("Back", room.step, partial(turn, place - 1), disabled=not place)
        is_last = place == len(steps)
        action("Next step", room.step, partial(turn, place + 1), type="primary", disabled=is_last)
        _jump(found)
    if step and step.poll:
        votes = polls.tallies(room.id)[step.poll.id]
        so_far = " · ".join(f"{o.label} {votes[id]}" for id, o in step.poll.options.items())
        covers = " The phones show it in place of the reviews until you move on."
        said = f"The poll is {'open' if room.poll else 'closed'}: {so_far}."
        st.html(aside(said + covers * bool(room.poll and room.released)))
    if step:
        st.html(render("classroom/debrief/notes", notes=step.notes))
    is_due = bool(step and step.id.startswith("reasons"))
    if st.toggle("Choose reasons for the projector", is_due, key=f"choosing-{is_due}"):
        _choose_reasons(found)
    _reviews(room, teams)


def _kept(room: Room, teams: list[Team]) -> Debrief:
    """The console draws itself every two seconds, and the story seldom changes."""
    state = room, teams, reasons.chosen_ids(room.id)
    if st.session_state.get("debrief-state") != state:
        st.session_state["debrief"] = debrief.load_debrief(room)
        st.session_state["debrief-state"] = state
    found: Debrief = st.session_state["debrief"]
    return found


def _jump(found: Debrief) -> None:
    key = f"go-to-{found.room.step}"
    names = {step.id: f"{n}. {step.name}" for n, step in enumerate(found.steps, start=2)}

    def go() -> None:
        wanted, st.session_state[key] = st.session_state[key], None
        if wanted:
            act(debrief.show, found, found.place_of(wanted))

    st.selectbox(
        "Go to a step",
        names,
        None,
        format_func=lambda id: names.get(id, id),
        key=key,
        on_change=go,
        placeholder="Go to a step",
        label_visibility="collapsed",
    )


def _choose_reasons(found: Debrief) -> None:
    chosen = reasons.chosen(found)
    for reason in chosen:
        _reason(found, reason, is_chosen=True)
    with st.container(horizontal=True):
        round = st.selectbox("Round", range(1, found.room.rounds + 1), width=100)
        order = st.selectbox("First", ("Best plans", "Worst plans"), width=150)
        sought = st.text_input("With the word or nickname").strip().casefold()
    listed = [
        reason
        for reason in reasons.written(found, round)[:: 1 if order == "Best plans" else -1]
        if reason not in chosen and sought in f"{reason.entry.name} {reason.words}".casefold()
    ]
    most = st.session_state.setdefault("reasons-listed", _LISTED)
    for reason in listed[:most]:
        _reason(found, reason, is_chosen=False)
    if not listed:
        st.html(aside(f"No {'other ' * bool(chosen)}reason was found in round {round}."))
    elif listed[most:]:
        more = partial(st.session_state.update, {"reasons-listed": 2 * most})
        action(f"List more of the {count(len(listed), 'reason')}", most, more)


def _reason(found: Debrief, reason: reasons.Reason, *, is_chosen: bool) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(render("classroom/debrief/reason", reason=reason, cohort=found))
        choose = partial(reasons.choose, found.room.id, reason.seat, reason.round, not is_chosen)
        label, kind = ("Take off", "primary") if is_chosen else ("Show", "secondary")
        action(label, f"{reason.seat}-{reason.round}", choose, type=kind)


def _reviews(room: Room, teams: list[Team]) -> None:
    hidden = "Students’ own reviews hold the answer key. They open with the last step."
    with st.container(horizontal=True, vertical_alignment="center"):
        st.html(aside("Students can see their own reviews." if room.released else hidden))
        if not room.released:
            release = partial(pacing.release_reviews, room.id)
            effect = effects.of_releasing(room, teams)
            confirmed_action("Release the reviews now", room.round, release, effect, "Release them")
        if room.furthest:
            restart = partial(debrief.restart, room)
            confirmed_action("Start again", room.step, restart, _RESTART, "Delete the votes")
