import json
import logging
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from ceo_core.common.base import ProviderError
from ceo_core.engine.players.replies import rationale_so_far, read_plan
from ceo_core.llm.call import Message, Model, Request
from ceo_core.llm.client import complete
from ceo_core.llm.providers import NO_KEY, estimate_cost
from tests.support.model_server import Reply
from tests.support.native_formats import anthropic, chat, gemini, ollama, responses

KEY = "tk-4f9a1c77e0b2d6538aa1"
SCHEMA = {"type": "object", "properties": {}, "required": [], "additionalProperties": False}
LONG = "A reply that takes several pieces to arrive."

both_ways = pytest.mark.parametrize("on_text", [None, len], ids=["whole", "streamed"])


def ask(model, prompt="What is your plan?", schema=None, **options):
    messages = (Message(role="user", content=prompt),)
    return complete(Request(model=model, messages=messages, reply_schema=schema), **options)


@both_ways
def test_keeps_the_reply_settings_tokens_and_cost(server, on_text):
    server.queue(Reply(LONG, reasoning="Let me see."))
    model = server.model("openai/gpt-4o", temperature=0, max_tokens=99)
    call = ask(model, "x" * 400, SCHEMA, on_text=on_text)
    assert (call.reply, call.reasoning, call.cut_off) == (LONG, "Let me see.", False)
    assert call.settings == {"structured_output": True, "temperature": 0, "max_tokens": 99}
    assert server.requests[0].body["response_format"]["json_schema"]["schema"] == SCHEMA
    assert (call.prompt_tokens, call.reply_tokens) == (100, 11)
    assert call.cost == pytest.approx(estimate_cost("openai/gpt-4o", 100, 11))
    assert call.seconds > 0


@both_ways
def test_an_empty_cut_off_reply_is_an_answer_with_an_unknown_cost(server, on_text):
    server.queue(Reply(None, finish_reason="length"))
    call = ask(server.model(), on_text=on_text)
    assert (call.reply, call.cut_off, call.cost) == ("", True, None)


def test_a_reply_that_used_every_token_is_cut_off_whatever_the_server_says(server):
    server.reply = LONG
    assert [ask(server.model(max_tokens=limit)).cut_off for limit in (11, 12)] == [True, False]


def test_a_reply_is_safe_to_store(server):
    server.queue("a\0b\ud800")
    assert ask(server.model()).reply == "ab\ufffd"


def test_the_test_servers_default_reply_is_a_legal_move(server, briefing):
    example = json.dumps({"rationale": "...", "allocation": briefing.allocation})
    plan = read_plan(ask(server.model(), f"Reply like this:\n{example}").reply, briefing)
    assert plan.allocation["talent"] == {"core": 48, "cloud": 30, "lab": 22}


def test_text_is_shown_before_the_reply_ends(server):
    server.queue(Reply(LONG, reasoning="Let me see."))
    server.hold(after_pieces=2)
    shown = []

    def show(text):
        shown.append(rationale_so_far(text))
        if "A reply" in text:
            server.release()

    ask(server.model(timeout=10, attempts=1), on_text=show)
    assert shown[:2] == ["Let me see.", "Let me see.\n\nA reply that"]
    assert shown[-1].endswith(LONG)


@pytest.mark.parametrize("how", ["break_after", "end_after"])
def test_a_broken_stream_starts_again(server, how):
    server.queue(Reply("The first try, which fails.", **{how: 1}), LONG)
    seen = []
    assert ask(server.model(), on_text=seen.append).reply == LONG
    assert (seen[0], seen[-1]) == ("The first tr", LONG)
    server.reply = Reply(LONG, **{how: 1})
    with pytest.raises(ProviderError, match="broke off midway"):
        ask(server.model(attempts=2), on_text=len)


def test_an_error_in_the_callback_is_passed_on_and_not_retried(server):
    with pytest.raises(ZeroDivisionError):
        ask(server.model(), on_text=lambda _: 1 / 0)
    assert len(server.requests) == 1


def test_the_caller_is_asked_before_every_request_and_can_stop_the_call(server):
    server.queue(Reply(status=400), Reply(status=500), Reply(status=500))
    permits = [1, 2, 3]
    with pytest.raises(IndexError):
        ask(server.model(), schema=SCHEMA, before_request=permits.pop)
    assert len(server.requests) == 3


def test_a_setting_that_litellm_drops_is_not_recorded_as_sent(server):
    call = ask(server.model("openai/o3", temperature=0.2))
    assert "temperature" not in server.requests[0].body
    assert call.settings == {"structured_output": False}


@both_ways
def test_refused_settings_are_dropped_and_remembered(server, on_text):
    server.refuses = ("response_format", "temperature")
    model = server.model("openai/refuser", temperature=0.2, attempts=1)
    calls = [ask(model, schema=SCHEMA, on_text=on_text) for _ in range(2)]
    assert [call.settings for call in calls] == [{"structured_output": False}] * 2
    assert len(server.requests) == 4


def test_a_stray_400_does_not_change_later_requests(server):
    server.queue(Reply("Oops.", status=400))
    calls = [ask(server.model(), schema=SCHEMA) for _ in range(2)]
    assert [call.settings["structured_output"] for call in calls] == [False, True]


@pytest.mark.parametrize("status", [408, 409, 429, 500, 503, 504])
def test_passing_failures_are_retried(server, status):
    server.queue(*[Reply(status=status)] * 4, LONG)
    assert ask(server.model()).reply == LONG


@both_ways
@pytest.mark.parametrize(
    ("reply", "advice", "requests"),
    [
        (Reply(status=401), "key .* is missing or wrong.* OPENAI_API_KEY", 1),
        (Reply("API key not valid.", status=400), "missing or wrong", 1),
        (Reply(status=403), "what your API key may use", 1),
        (Reply(status=404), "check the model's name", 1),
        (Reply("You exceeded your current quota.", status=429), "add credit", 1),
        (Reply(status=429, retry_after=3600), "try again in 60 minutes", 1),
        (Reply(status=429), "rate-limited", 4),
        (Reply("The maximum context length is 8 tokens.", status=400), "too long", 1),
        (Reply("No such role.", status=400), r"refused the request \(No such role\)", 1),
        (Reply("Out of memory.", status=500), r"failed \(Out of memory\)", 4),
    ],
)
def test_a_failure_is_one_sentence_after_bounded_retries(server, on_text, reply, advice, requests):
    server.reply = reply
    with pytest.raises(ProviderError, match=advice) as caught:
        ask(server.model(attempts=4), on_text=on_text)
    assert len(server.requests) == requests
    assert ". " not in str(caught.value)


@both_ways
@pytest.mark.parametrize("prefix", ["openai", "hosted_vllm"])
def test_a_silent_server_times_out(server, on_text, prefix):
    server.reply = Reply(hang=True)
    with pytest.raises(ProviderError, match=r"did not answer within 0\.2 seconds"):
        ask(server.model(f"{prefix}/m", timeout=0.2, attempts=1), on_text=on_text)


OPEN = b"HTTP/1.1 200 OK\r\nContent-Type: text/event-stream\r\n"


@both_ways
@pytest.mark.parametrize("model_id", ["openai/m", "anthropic/m", "gemini/m", "ollama_chat/m"])
@pytest.mark.parametrize("start", [OPEN + b"X-Slow:", OPEN + b"\r\n"], ids=["headers", "body"])
def test_a_server_that_never_falls_silent_meets_the_deadline(server, on_text, model_id, start):
    server.reply = Reply(endless=(start, b" ", 0.001))
    with pytest.raises(ProviderError, match=r"had not finished after 0\.3 seconds"):
        ask(WithShortDeadline(id=model_id, api_base=server.url), on_text=on_text)
    assert len(server.requests) <= 1


class WithShortDeadline(Model):
    """A timeout short enough for a quick deadline would itself run out on a busy machine."""

    deadline = property(lambda _: 0.3)


@pytest.mark.parametrize(
    ("status", "on_text"), [(b"200", None), (b"200", len), (b"500", None), (b"500", len)]
)
def test_an_endless_body_is_stopped(server, status, on_text):
    start = OPEN.replace(b"200", status) + b"\r\n"
    server.reply = Reply(endless=(start, b": " + b"x" * 60_000 + b"\n\n", 0))
    with pytest.raises(ProviderError, match="more than 64 MB"):
        ask(server.model(), on_text=on_text)
    assert len(server.requests) == 1


@both_ways
def test_a_huge_reply_is_the_models_failure_and_is_not_kept_whole(server, on_text):
    server.reply = lambda request: chat(request, "x" * 600_000, "stop")
    call = ask(server.model(), on_text=on_text)
    assert (call.cut_off, len(call.reply), len(server.requests)) == (True, 500_001, 1)


def test_a_stream_that_repeats_itself_is_the_models_failure(server):
    server.reply = Reply("and so on.. " * 120, finish_reason="length")
    assert ask(server.model(attempts=1), on_text=len).cut_off


def gemini_quota(quota, value, delay):
    details = [{"violations": [{"quotaId": quota, "quotaValue": value}]}, {"retryDelay": delay}]
    error = {"code": 429, "message": "You exceeded your current quota.", "details": details}
    return Reply(raw=json.dumps({"error": error}, indent=2), status=429)


@both_ways
@pytest.mark.parametrize(
    ("reply", "advice"),
    [
        (gemini_quota("RequestsPerMinute", "5", "300s"), "try again in 5 minutes"),
        (gemini_quota("RequestsPerDayPerProject", "20", "43s"), "Today's quota"),
        (gemini_quota("RequestsPerDayPerProject", "0", "43s"), "no quota"),
    ],
)
def test_a_quota_that_a_short_wait_does_not_restore_is_not_retried(server, on_text, reply, advice):
    server.reply = reply
    with pytest.raises(ProviderError, match=advice):
        ask(server.model("gemini/m"), on_text=on_text)
    assert len(server.requests) == 1


def test_a_wait_given_in_the_body_is_kept(server):
    server.queue(gemini_quota("RequestsPerMinute", "5", "0.4s"))
    server.reply = lambda request: gemini(request, LONG, "STOP")
    sent = []
    ask(server.model("gemini/m"), before_request=lambda: sent.append(time.monotonic()))
    assert sent[1] - sent[0] >= 0.4


@both_ways
def test_a_reply_that_groq_rejects_for_its_form_is_the_models_reply(server, on_text):
    error = {"message": "Generated JSON does not match the expected schema."}
    error |= {"code": "json_validate_failed", "failed_generation": '{"plan": 1}'}
    server.queue(Reply(raw=json.dumps({"error": error}), status=400))
    model = server.model("groq/openai/gpt-oss-20b")
    first, second = (ask(model, schema=SCHEMA, on_text=on_text) for _ in range(2))
    assert (first.reply, first.finish_reason) == ('{"plan": 1}', "json_validate_failed")
    assert second.settings["structured_output"]
    assert len(server.requests) == 2


def test_a_refused_temperature_does_not_drop_another(server):
    server.queue(Reply("temperature must be at most 1.", status=400))
    calls = [ask(server.model(temperature=value)) for value in (1.5, 0, 1.5)]
    assert [call.settings.get("temperature") for call in calls] == [None, 0, None]
    assert len(server.requests) == 4


@both_ways
@pytest.mark.parametrize("prefix", ["ollama", "ollama_chat"])
@pytest.mark.parametrize(("letters", "window"), [(10_000, 16_384), (60_000, 32_768)])
def test_ollama_is_given_room_for_the_prompt(server, on_text, prefix, letters, window):
    server.reply = lambda request: ollama(request, LONG, "stop")
    call = ask(server.model(f"{prefix}/m"), "x" * letters, on_text=on_text)
    sent = server.requests[0].body
    assert sent["options"]["num_ctx"] == call.settings["num_ctx"] == window
    assert sent["truncate"] is False


@both_ways
@pytest.mark.parametrize(
    ("model_id", "form", "reason"),
    [
        ("openai/responses/gpt-5.5", responses, "completed"),
        ("anthropic/claude-haiku-4-5", anthropic, "end_turn"),
        ("gemini/gemini-flash-latest", gemini, "STOP"),
    ],
)
def test_native_formats_are_priced_and_their_settings_kept(server, on_text, model_id, form, reason):
    server.reply = lambda request: form(request, LONG, reason)
    call = ask(server.model(model_id, max_tokens=99), schema=SCHEMA, on_text=on_text)
    assert call.settings == {"structured_output": True, "max_tokens": 99}
    assert call.cost == pytest.approx(estimate_cost(model_id, 90, 30))


def test_a_request_that_litellm_repeats_by_itself_is_announced_too(server):
    server.reply = Reply("Extra inputs are not permitted", status=422)
    model = server.model("azure_ai/m")
    announced = []
    with pytest.raises(ProviderError):
        ask(model, api_key=KEY, before_request=lambda: announced.append(1))
    assert len(announced) == len(server.requests) > 1
    with pytest.raises(IndexError):
        ask(model, api_key=KEY, before_request=[1].pop)


def test_a_web_page_is_not_taken_for_a_reply(server):
    server.reply = Reply(raw="<html>Sign in to the Wi-Fi</html>")
    with pytest.raises(ProviderError, match="not a model's"):
        ask(server.model())


@pytest.mark.parametrize("prefix", ["openai", "hosted_vllm"])
def test_a_failure_sent_with_status_200_is_not_taken_for_a_reply(server, prefix):
    server.queue(Reply('{"ratio', finish_reason="error"), Reply(raw='{"choices": []}'), "whole")
    assert ask(server.model(f"{prefix}/m")).reply == "whole"


def test_a_dead_server_is_named_and_works_again_once_restarted(server):
    ask(server.model())
    server.stop()
    with pytest.raises(ProviderError, match=f"Could not reach {server.url}"):
        ask(server.model())
    server.start()
    assert ask(server.model()).reply == "OK"


def test_retry_after_holds_back_other_calls_to_that_model(server):
    ask(server.model())
    server.queue(Reply(status=429, retry_after=0.5))
    started = time.monotonic()
    with pytest.raises(ProviderError):
        ask(server.model(attempts=1))
    with ThreadPoolExecutor() as pool:
        pool.submit(ask, server.model()).result()
    assert time.monotonic() - started >= 0.5


def test_32_threads_are_in_flight_at_once_and_get_their_own_replies(server):
    server.reply = lambda request: request.prompt
    server.hold()
    prompts = [f"Question {number}." for number in range(32)]
    with ThreadPoolExecutor(32) as pool:
        calls = pool.map(lambda prompt: ask(server.model(), prompt), prompts)
        server.wait_for_requests(32, timeout=120)
        server.release()
        assert [call.reply for call in calls] == prompts
    assert server.most_at_once == 32


@pytest.mark.parametrize(
    ("model_id", "given", "sent"),
    [
        ("openai/m", None, KEY),
        ("openai/m", " ", KEY),
        ("openai/m", " typed-by-hand\n", "typed-by-hand"),
        ("openai/m", NO_KEY, NO_KEY),
        ("groq/m", None, NO_KEY),
    ],
)
def test_which_key_is_sent(server, monkeypatch, model_id, given, sent):
    monkeypatch.setenv("OPENAI_API_KEY", KEY + "\n")
    ask(server.model(model_id), api_key=given)
    assert server.requests[0].key == sent


@pytest.mark.parametrize("prefix", ["hosted_vllm", "lm_studio"])
def test_a_local_prefix_never_gets_a_hosted_providers_key(server, monkeypatch, prefix):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    ask(server.model(f"{prefix}/m"))
    assert server.requests[0].key != KEY


def test_a_key_that_cannot_be_a_header_is_refused_before_sending(server):
    with pytest.raises(ProviderError, match="paste it again"):
        ask(server.model(), api_key="half\nand half")
    assert not server.requests


@both_ways
@pytest.mark.parametrize("status", [400, 401, 500])
def test_an_echoed_key_reaches_no_error_log_or_output(server, on_text, status, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    server.reply = Reply(f"Bad {KEY}, that is {KEY[:9]}***", status=status)
    with pytest.raises(ProviderError) as caught:
        ask(server.model(attempts=1), api_key=KEY, on_text=on_text)
    assert (caught.value.__cause__, caught.value.__context__) == (None, None)
    assert KEY[:9] not in str(caught.value) + caplog.text
    assert capfd.readouterr() == ("", "")


def test_echoed_keys_reach_no_reply_even_in_part(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "zq-from-the-environment")
    server.reply = Reply(f"Yours: {KEY} or zq-from-the-environment.", reasoning=KEY)
    seen = []
    call = ask(server.model(), api_key=KEY, on_text=seen.append)
    assert call.reply == "Yours: [key hidden] or [key hidden]."
    assert not any("tk-" in text or "zq-" in text for text in [*seen, call.model_dump_json()])


OFFLINE_SCRIPT = """
import sys
from ceo_core.common.base import BadInput, ProviderError
from ceo_core.llm.call import Model
from ceo_core.llm.providers import check_connection, check_model_id, estimate_cost

url, port = sys.argv[1], int(sys.argv[2])

def only_the_test_server(event, arguments):
    if event == "socket.getaddrinfo" and arguments[:2] != ("127.0.0.1", port):
        print("looked up", arguments[:2])
        raise OSError

sys.addaudithook(only_the_test_server)
assert estimate_cost(check_model_id("gpt-4o"), 1, 1)
for step in (lambda: check_model_id("consensu"), lambda: check_connection(Model(id="gpt-4o"))):
    try:
        step()
    except (BadInput, ProviderError) as error:
        print(error)
assert "litellm" not in sys.modules
check_connection(Model(id="gpt-4o", api_base=url))
try:
    check_connection(Model(id="ollama_chat/unlisted", api_base=url))
except ProviderError as error:
    print(error)
"""


def test_litellm_is_loaded_late_and_is_silent_and_offline(server, pytestconfig):
    command = [sys.executable, "-c", OFFLINE_SCRIPT, server.url, str(server.port)]
    done = subprocess.run(command, capture_output=True, text=True, cwd=pytestconfig.rootpath)
    assert (done.returncode, done.stderr) == (0, "")
    misspelt, no_key, not_found = done.stdout.splitlines()
    assert misspelt.startswith("'consensu' is not a model id")
    assert no_key == "OpenAI needs an API key: enter one or set OPENAI_API_KEY."
    assert "was not found" in not_found
