import json

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.replies import (
    UnreadableReply,
    rationale_so_far,
    read_plan,
    reply_schema,
)

CAPITAL = {"core": 45, "cloud": 35, "lab": 20}
FIELDS = {"rationale": "Back the cloud.", "allocation": {"capital": CAPITAL}}
PLAN = json.dumps(FIELDS)
DRAFT = json.dumps({"rationale": "Draft.", "allocation": {"capital": {"core": 1}}})

FORMS = {
    "plain": PLAN,
    "mapping": FIELDS,
    "plan": Plan(**FIELDS),
    "fence": f"```json\n{json.dumps(FIELDS, indent=2)}\n```",
    "prose around": f"Here's my {{considered}} plan:\n{PLAN}\nI hope it's \"right\" :-}}",
    "fence in a string": "```\n" + PLAN.replace("Back", '```json {\\"a\\": 1}``` }') + "\n```",
    "tag in a string": PLAN.replace("Back", "</think> <think>"),
    "draft in thinking": f"<think>{DRAFT}</think>{PLAN}",
    "thinking after": f"{PLAN}<thinking>{DRAFT}</thinking>",
    "unopened thinking": f"Perhaps {DRAFT}</think>{PLAN}",
    "abandoned draft": f'Perhaps {{"allocation": {{"capi... no.</think>{PLAN}',
    "two plans": f"{DRAFT}\nOn reflection:\n{PLAN}",
    "other object after": f'{PLAN} {{"confidence": 0.8}} {{note: to self}}',
    "other case": PLAN.upper(),
    "zero width": "\ufeff"
    + PLAN.replace("{", "{\u200b").replace("45", "4\u200d5").replace("core", "co\u200bre"),
    "unit names": PLAN.replace("core", "Core Business").replace("lab", "r&d lab"),
    "percent strings": PLAN.replace("45", '"45%"').replace("35", "35 %"),
    "unit first": {"allocation": {unit: {"Capital": share} for unit, share in CAPITAL.items()}},
    "no allocation key": json.dumps({"rationale": "Why.", "capital": CAPITAL}),
    "wrapped": json.dumps({"plan": FIELDS}),
    "python": repr(FIELDS),
    "curly quotes": "{“allocation”: {“capital”: {“core”: 45, “cloud”: 35}}}",
    "loose": "{ // it's mine\n allocation: {capital: {core: 45, /* up */ cloud: 35,},},}",
    "raw line break": PLAN.replace("Back the", "Back\n\\$ the"),
}

UNREADABLE = {
    "empty": (" ", "empty"),
    "prose": ("I would back the cloud.", "no plan"),
    "only a rationale": ('{"rationale": "Hold."}', "no plan"),
    "empty allocation": ('{"allocation": {"capital": {}}}', "is empty"),
    "null allocation": (DRAFT + '{"allocation": null}', "must be an object"),
    "only in thinking": (f"<think>{PLAN}</think>", "no plan"),
    "unfinished thinking": (f"<think>{PLAN}", "ends before"),
    "just a fence after a draft": (f"{DRAFT} Better:\n```json\n", "ends before"),
    "unknown unit": (PLAN.replace("lab", "moon"), "'moon' is not a unit. Use core, cloud, lab"),
    "unknown resource": (PLAN.replace("capital", "luck"), "'luck' is not a resource"),
    "unknown bare resource": (json.dumps({"capital": CAPITAL, "tallent": CAPITAL}), "'tallent'"),
    "two shares": (PLAN.replace('"lab"', '"Core Business"'), "two different shares"),
    "broken after a draft": (DRAFT + PLAN.replace(",", ""), "not valid JSON"),
    "closed too soon": (PLAN + ', "talent": {"core": 1}}}', "braces"),
    "never opened": ('"allocation": {"capital": {"core": 1}}}', "braces"),
    "too long": (PLAN + " " * 600_000, "longer than"),
    "too deep": ('{"allocation":' * 5000 + "1" + "}" * 5000, "nested too deeply"),
    "not a reply": (None, "no plan"),
    "huge integer": ({"capital": {"core": 10**5000}}, "must be a number"),
    "nan in a plan": (Plan({"capital": {"core": float("nan")}}), "not nan"),
}


@pytest.mark.parametrize("form", FORMS)
def test_reads_every_form_to_the_same_complete_allocation(form, briefing):
    allocation = read_plan(FORMS[form], briefing).allocation
    assert allocation == briefing.allocation | {"capital": CAPITAL}


@pytest.mark.parametrize("form", UNREADABLE)
def test_says_why_a_reply_is_unreadable(form, briefing):
    reply, why = UNREADABLE[form]
    with pytest.raises(UnreadableReply, match=why):
        read_plan(reply, briefing)


@pytest.mark.parametrize(
    "share", ["NaN", "Infinity", '"inf"', "1e999", "1e9", "true", "null", "[45]", '"lots"', "40+5"]
)
def test_a_share_must_be_a_sane_number(share, briefing):
    with pytest.raises(UnreadableReply, match="capital share of 'core' must be a number"):
        read_plan(PLAN.replace("45", share), briefing)


def test_legality_is_not_judged_and_units_come_in_the_briefings_order(briefing):
    plan = read_plan('{"talent": {"lab": 140, "core": -5}}', briefing)
    assert list(plan.allocation["talent"].items()) == [("core", -5), ("cloud", 30), ("lab", 140)]


def test_a_function_may_hold_by_giving_an_empty_allocation(briefing):
    assert read_plan(Plan({}), briefing).allocation == briefing.allocation


@pytest.mark.parametrize("before", ["", f"{DRAFT}\nOn reflection:\n", f"<think>{DRAFT}</think>"])
def test_a_plan_cut_off_anywhere_is_never_read(before, briefing):
    for length in range(1, len(PLAN)):
        with pytest.raises(UnreadableReply, match="ends before"):
            read_plan(before + PLAN[:length], briefing)


def test_a_reply_known_to_be_cut_off_is_read_only_if_it_is_nothing_but_a_plan(briefing):
    assert read_plan(PLAN + "\n\n\n", briefing, cut_off=True).allocation["capital"] == CAPITAL
    with pytest.raises(UnreadableReply, match="ends before"):
        read_plan(f"{DRAFT} But on reflection I", briefing, cut_off=True)


@pytest.mark.parametrize(
    ("weights", "expected"),
    [
        ({"CFO": 3, "cto": "1", "intern": 9}, {"cfo": 0.75, "cto": 0.25}),
        ({"cfo": 0}, {}),
        ({"cfo": -1, "cto": 2}, {}),
        ({"cfo": "high", "cto": 2}, {}),
        ({"cfo": float("inf")}, {}),
        ("the CFO", {}),
    ],
)
def test_weights_are_normalised_or_dropped(weights, expected, briefing):
    assert read_plan(json.dumps(FIELDS | {"weights": weights}), briefing).weights == expected


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("a\0b\ud800 😀", "ab\ufffd 😀"),
        (["One.", "Two."], "One.\nTwo."),
        ({"a": 1}, ""),
        (None, ""),
    ],
)
def test_any_rationale_becomes_storable_text(written, expected, briefing):
    assert read_plan(json.dumps(FIELDS | {"rationale": written}), briefing).rationale == expected


def test_prose_stands_in_for_a_missing_rationale(briefing):
    reply = f"Cloud is growing.\n```json\n{json.dumps({'capital': CAPITAL})}\n```"
    assert read_plan(reply, briefing).rationale == "Cloud is growing."


FRAGMENTS = [
    *"{}[]:,\"'\\ \n\0\ud800“”",
    "<think>",
    "</think>",
    "//",
    "\\u",
    '"capital"',
    "5",
    PLAN,
]


@settings(
    derandomize=True, deadline=None, max_examples=300, suppress_health_check=list(HealthCheck)
)
@given(st.lists(st.sampled_from(FRAGMENTS), max_size=20).map("".join))
def test_any_text_gives_a_plan_or_a_refusal_that_can_be_stored(briefing, text):
    try:
        said = read_plan(text, briefing).rationale
    except UnreadableReply as error:
        said = str(error)
    assert b"\0" not in (said + rationale_so_far(text)).encode()


@pytest.mark.parametrize("unit", ["{", '{"', '{"a":1}', "</think>", "<think>", '{"a":[', "'a' "])
def test_long_junk_is_refused(unit, briefing):
    with pytest.raises(UnreadableReply):
        read_plan(unit * (100_000 // len(unit)), briefing)


def test_the_schema_is_strict_and_what_it_allows_is_readable(briefing):
    schema = reply_schema(briefing)
    weights = dict.fromkeys(["cfo", "cto", "coo", "cmo"], 0.25)
    reply = {"rationale": "Hold.", "allocation": briefing.allocation, "weights": weights}
    jsonschema.validate(reply, schema)
    assert read_plan(reply, briefing) == Plan(**reply)
    assert list(schema["properties"]) == ["rationale", "allocation", "weights"]
    assert reply_schema(briefing, weights=False)["required"] == ["rationale", "allocation"]
    nodes = [schema]
    for node in nodes:
        if node["type"] == "object":
            assert node["required"] == list(node["properties"])
            assert node["additionalProperties"] is False
            nodes += node["properties"].values()


def test_the_rationale_only_grows_while_it_streams_and_shows_no_json():
    rationale = 'Say "no" to é\nand 😀.'
    body = json.dumps(FIELDS | {"rationale": rationale})
    reply = f"<think>Hmm.</think>\n```json\n{body}\n```"
    shown = ""
    for length in range(len(reply) + 1):
        now = rationale_so_far(reply[:length])
        assert now.startswith(shown)
        shown = now
    assert shown == f"Hmm.\n\n{rationale}"


def test_drafts_in_thinking_are_not_shown():
    assert rationale_so_far(f"<think>Try {DRAFT}this {PLAN[:40]}") == "Try this"
