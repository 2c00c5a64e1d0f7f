import json
from contextlib import suppress

import jsonschema
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ceo_core.engine.briefing import Plan
from ceo_core.engine.players.replies import (
    UnreadableReply,
    only_repeats,
    rationale_so_far,
    read_plan,
    reply_schema,
)
from tests.support.briefings import small_briefing

CAPITAL = {"core": 45, "cloud": 35, "lab": 20}
FIELDS = {"rationale": "Back the cloud.", "allocation": {"capital": CAPITAL}}
PLAN = json.dumps(FIELDS)
DRAFT = json.dumps({"rationale": "Draft.", "allocation": {"capital": {"core": 1}}})
ROW = json.dumps(CAPITAL)
SHARES = f'"allocation": {{"capital": {ROW}}}'
PROMPT = (
    "You are the CEO. Read the memos.\nReply with one JSON object in this form, which shows the "
    'shares as they stand:\n{"rationale": "...", "allocation": {"capital": {"core": 50, "cloud": '
    '30, "lab": 20}}, "weights": {"cfo": 0.5, "cto": 0.5}}'
)

THINKING = [
    ("<think>", "</think>"),
    ("<Thinking mode='deep'>", "</Thinking>"),
    ("<seed:think>", "</seed:think>"),
    ("<think><reasoning>First.</reasoning>", "</think>"),
    ("<analysis>", "</analysis>"),
    ("[THINK]", "[/THINK]"),
    ("◁think▷", "◁/think▷"),
    ("<|begin_of_thought|>", "<|end_of_thought|>"),
    ("<|START_THINKING|>", "<|END_THINKING|>"),
    ("<|channel>thought\n", "<channel|>"),
    ("<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"),
    ("<|channel|>analysis<|message|>", "<|channel|>final <|constrain|>json<|message|>"),
    ("analysisWe need a plan. ", "assistantfinal"),
    ("Here is my thought process:", "Here is my response:"),
    ('<details type="reasoning" done="true">', "</details>"),
    ("```thinking\n", "\n```\n"),
]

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
    "quotes in the rationale": f'{{"rationale": "A "safe bet", he says: "no".", {SHARES}}}',
    "one quote in the rationale": f'{{{SHARES}, "rationale": "Sell 5" pipes."}}',
    "curly closing quote": f'{{"rationale": "Why not.”, {SHARES}}}',
    "rationale never closed": f'{{"rationale": "Why not., {SHARES}}}',
    "rationale without quotes": f'{{"rationale": Cloud, since it\'s growing\n{SHARES}}}',
    "list of reasons never closed": f'{{"rationale": ["One.", "Two.", {SHARES}}}',
    "triple quotes": f'{{"rationale": """One.\nTwo.""", {SHARES}}}',
    "apostrophe": repr(FIELDS).replace("Back", "Let's back"),
    "opening brace in a broken rationale": f'{{"rationale": "A "b" {{ c", {SHARES}}}',
    "closing brace in a broken rationale": f'{{"rationale": "A "b" }} c", {SHARES}}}',
    "quoted proposal": f'{{{SHARES}, "rationale": "The CFO said {DRAFT}, but no."}}',
    "link": f'{{"rationale": "See "https://example.org/#a"", {SHARES}}}\n',
    "long broken rationale": f'{{"rationale": "A "b" {"word " * 5000}", {SHARES}}}',
    "last brace missing": PLAN[:-1],
    "last brace missing, in a fence": f"```json\n{PLAN[:-1]}\n```\nThat is all.",
    "stops in the rationale": f'{{{SHARES}, "rationale": "Back the cl',
    "first brace missing": f"{SHARES}}}",
    "extra braces": f"{PLAN}}}}}",
    "doubled braces": PLAN.replace("{", "{{").replace("}", "}}"),
    "bracket for the last brace": f"{PLAN[:-1]}]",
    "closed too soon": '{"allocation": {"talent": {}}}, "capital": ' + ROW + "}}",
    "no commas": json.dumps(FIELDS, indent=1).replace(",", ""),
    "no commas on one line": DRAFT + PLAN.replace(",", ""),
    "semicolons and equals signs": PLAN.replace(",", ";").replace(":", " ="),
    "full-width marks": PLAN.replace(": ", "：").replace(", ", "，"),
    "missing colon": PLAN.replace('"capital":', '"capital"').replace('"cloud":', '"cloud"'),
    "half-quoted key": PLAN.replace('"cloud"', 'cloud"'),
    "bare names": "{allocation: {capital: {Core Business: 45, Cloud: 35, R&D Lab: 20}}}",
    "comments": '{"allocation": {\n// "talent": {"core": 1},\n"capital": {"core": 45, # down\n'
    '"cloud": 35 // up: by 5\n}}}',
    "notes on shares": PLAN.replace("45", "45 (-5)").replace("35", '"35% (up)"'),
    "decimal commas": PLAN.replace("45", "45,0").replace("20", "20,0"),
    "broken weights": f'{{{SHARES}, "weights": {{"cfo": 1/3, "cto": , ...}}}}',
    "in a string": json.dumps(json.dumps(FIELDS, indent=2)),
    "in a string, in a fence": f"```json\n{json.dumps(PLAN)}\n```",
    "allocation in a string": json.dumps({"allocation": json.dumps({"capital": CAPITAL})}),
    "escaped for HTML": PLAN.replace('"', "&quot;"),
    "tool call": json.dumps({"name": "decide", "arguments": PLAN}),
    "wrapped and broken": f'{{"plan": {{"rationale": "A "b"", {SHARES}}}}}',
    "in a list": f"[{PLAN}]",
    "abandoned and started again": f'{{"allocation": {{"capital": {{"core": 1\nSorry:\n{PLAN}',
    "fields one level too deep": {"allocation": {"capital": CAPITAL, "weights": {}, "memo": "M"}},
    "totals and notes": {"allocation": {"capital": CAPITAL | {"total": 100}, "note": "Bold."}},
    "unchanged resources": {"capital": CAPITAL, "talent": None, "attention": "unchanged"},
    "new allocation": {
        "allocation": {"capital": {"core": 1}},
        "new_allocation": {"capital": CAPITAL},
    },
    "records": {"allocation": [{"unit": u, "capital": share} for u, share in CAPITAL.items()]},
    "loose records": '{"allocation": {"capital": [{id: core, share: 45},{id: cloud,share: 35}]}}',
    "slashes": {"allocation": {"core": "45/50/50", "cloud": "35/30/30"}},
    "more fields": {"capital": CAPITAL, "bets": ["a"], "chances": {"cloud": 5}, "mood": {"a": 1}},
    "briefing, then the reply": f"You said:\n{PROMPT}\nChatGPT said:\njson\nCopy code\n{PLAN}",
    "instruction quoted": PROMPT[: PROMPT.index("{")] + PLAN,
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
    "broken after a draft": (DRAFT + PLAN.replace("35,", "35, ...,"), "not valid JSON"),
    "share left out": (PLAN.replace("45", ""), "not valid JSON"),
    "resource left out": (PLAN[:-2] + ", ...}}", "not valid JSON"),
    "cut off in a second resource": (PLAN[:-2] + ', "talent": {"core": 4', "ends before"),
    "cut off between resources": (PLAN[:-2], "ends before"),
    "cut off with no allocation key": (f'{{"capital": {ROW}', "ends before"),
    "cut off after a stray brace": (PLAN[:-1] + f', "talent": {ROW}, "atte', "ends before"),
    "cut off in a string": (json.dumps({"response": PLAN[:-4]}), "ends before"),
    "cut off after quoting": (f'{{"rationale": "A }} {{\'capital\': {CAPITAL}}} is', "ends before"),
    "briefing": (f"You said:\n{PROMPT}", "no plan"),
    "reply, then the next briefing": (f"{PLAN}\n{PROMPT.replace('50', '45')}", "no plan"),
    "too long": (PLAN + " " * 600_000, "longer than"),
    "too deep": ('{"allocation":' * 5000 + "1" + "}" * 5000, "nested too deeply"),
    "not a reply": (None, "no plan"),
    "huge integer": ({"capital": {"core": 10**5000}}, "must be a number"),
    "nan in a plan": (Plan({"capital": {"core": float("nan")}}), "not nan"),
}


@pytest.fixture
def briefing():
    return small_briefing(PROMPT)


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
    for length in range(1, len(PLAN) - 1):
        with pytest.raises(UnreadableReply, match="ends before"):
            read_plan(before + PLAN[:length], briefing)


@pytest.mark.slow
def test_no_part_of_any_form_is_read_as_a_different_plan(briefing):
    # A part that holds a whole draft and nothing after it is a plan, so those forms are left out.
    drafts = (DRAFT, f"Perhaps {DRAFT}", '{"allocation": {"talent": {}}}')
    for form in FORMS.values():
        if not isinstance(form, str) or len(form) > 1000 or form.startswith(drafts):
            continue
        reply = form.replace(f'"capital": {ROW}', f'"capital": {ROW}, "talent": {ROW}')
        whole = read_plan(reply, briefing).allocation
        for length in range(len(reply)):
            with suppress(UnreadableReply):
                assert read_plan(reply[:length], briefing).allocation == whole, reply[:length]


@pytest.mark.parametrize(("start", "end"), THINKING)
def test_a_draft_in_thinking_is_never_played_and_the_answer_after_it_is(start, end, briefing):
    for reply in (f"{start}Try {DRAFT} but", f"{start}Try {DRAFT}{end}No idea."):
        with pytest.raises(UnreadableReply):
            read_plan(reply, briefing)
    for draft in (DRAFT, DRAFT[:-5]):
        plan = read_plan(f'{start}Try {draft}{end}{{"capital": {ROW}}}', briefing)
        assert (plan.allocation["capital"], plan.rationale) == (CAPITAL, "")


def test_a_resource_may_have_the_name_that_the_briefing_gives_it(briefing):
    plan = read_plan(json.dumps({"allocation": {"Management attention": CAPITAL}}), briefing)
    assert plan.allocation == briefing.allocation | {"attention": CAPITAL}


def test_the_words_and_weights_of_a_broken_reply_are_kept(briefing):
    reply = f'{{"rationale": "A "safe" bet."\n{SHARES[:-1]}, "weights": {{cfo: 1, cto: 3}}}}'
    plan = read_plan(reply, briefing)
    assert (plan.rationale, plan.weights) == ('A "safe" bet.', {"cfo": 0.25, "cto": 0.75})


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        (PROMPT, True),
        (f"You said:\n{PROMPT}\nChatGPT said:\nThinking", True),
        (" ".join(PROMPT.replace('"', "“").split()), True),
        (f"{PROMPT}\n{PLAN}", False),
        (PROMPT[PROMPT.index("{") :], False),
        ("No plan.", False),
    ],
)
def test_a_copy_of_the_prompt_is_told_from_a_reply(reply, expected):
    assert only_repeats(reply, PROMPT) == expected


def test_a_reply_known_to_be_cut_off_is_read_only_if_it_is_nothing_but_a_plan(briefing):
    assert read_plan(PLAN + "\n\n\n", briefing, cut_off=True).allocation["capital"] == CAPITAL
    with pytest.raises(UnreadableReply, match="ends before"):
        read_plan(f"{DRAFT} But on reflection I", briefing, cut_off=True)
    with pytest.raises(UnreadableReply, match="ends before"):
        read_plan(PLAN[:-1], briefing, cut_off=True)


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
