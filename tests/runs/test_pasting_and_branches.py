import pytest

import ceo_core
from ceo_core.common.base import BadInput
from ceo_core.engine import game
from ceo_core.engine.players.decision import repair_note
from ceo_core.engine.players.names import named_player
from ceo_core.runs import actions, branches
from ceo_core.store.runs import add_run, load_run
from tests.support.played import delete_runs, reply_to

pytestmark = pytest.mark.usefixtures("backend")


@pytest.fixture
def chat(depot):
    return actions.launch(game.start(depot, named_player("pasted", " Some\n Chat ")))


def test_a_pasted_reply_is_read_as_a_models_is(chat):
    reply = f"Sure!\r\n```json\r\n{reply_to(chat.turn.briefing.text, 'Because.')}\r\n```\0\ud800"
    run = actions.paste(chat.id, 1, reply)
    assert (run.label, run.rounds[0].outcome) == ("Some Chat (pasted)", "legal")
    assert run.rounds[0].rationale == "Because."
    with pytest.raises(BadInput, match="already been decided"):
        actions.paste(chat.id, 1, reply)


def test_a_copied_chat_is_played_only_if_it_holds_a_reply_to_the_last_briefing(chat):
    asked = f"You said:\n{chat.turn.briefing.text}\nChatGPT said:\n"
    with pytest.raises(BadInput, match="text for the chat"):
        actions.paste(chat.id, 1, asked)
    whole = asked + reply_to(chat.turn.briefing.text, "Because.")
    with pytest.raises(BadInput, match="text for the chat"):
        actions.paste(chat.id, 1, f"{whole}\n{asked}")
    played = actions.paste(chat.id, 1, whole).rounds[0]
    assert (played.rationale, len(played.attempts)) == ("Because.", 1)


def test_a_faulty_reply_has_one_repair_which_a_slip_cannot_spend(chat):
    briefing, illegal = chat.turn.briefing, '{"allocation": {"capital": {"stores": 90}}}'
    for slip, why in (("  ", "Paste a reply"), (f"{briefing.text}\r\n", "text for the chat")):
        with pytest.raises(BadInput, match=why):
            actions.paste(chat.id, 1, slip)
    waiting = actions.paste(chat.id, 1, illegal)
    assert waiting.rounds == () and waiting.turn.draft.may_repair
    with pytest.raises(BadInput, match="moved on"):
        actions.paste(chat.id, 1, illegal)
    with pytest.raises(BadInput, match="text for the chat"):
        actions.paste(chat.id, 1, repair_note(waiting.turn.draft), repairing=True)
    played = actions.paste(chat.id, 1, illegal, repairing=True).rounds[0]
    assert (played.outcome, len(played.attempts), played.overruled) == ("illegal", 2, None)
    assert played.allocation == briefing.nearest_legal({"capital": {"stores": 90}})


def test_a_reply_cannot_be_pasted_for_another_kind_of_ceo(depot):
    run = actions.launch(game.start(depot, game.find_player("hold")))
    with pytest.raises(BadInput, match="not a chat window"):
        actions.paste(run.id, 1, reply_to(run.turn.briefing.text))


def test_a_branch_changes_the_plan_or_the_ceo_and_never_the_original(depot):
    add_run(original := ceo_core.play(depot, "consensus"))
    own = branches.branch(original, 3)
    assert (own.mode, own.ceo, own.turn.draft) == ("manual", original.ceo, None)
    assert branches.original_plan(own).move == original.moves[2]
    other = actions.accept(branches.branch(original, 2, game.find_player("hold")).id, 2)
    assert other.allocations == [original.allocations[0]] * 2
    assert branches.original_plan(other) is None
    assert branches.original_of(other) == load_run(original.id) == original
    delete_runs([original.id])
    assert branches.original_of(other) is None
