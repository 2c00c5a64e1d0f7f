"""Every ending of every provider, whole and streamed, with and without text before it."""

import pytest

from ceo_core.common.base import ProviderError
from ceo_core.llm.call import Message, Request
from ceo_core.llm.client import complete
from tests.support.endings import CASES
from tests.support.model_server import ModelServer
from tests.support.native_formats import ANSWERED_BY

# litellm warns about the endings that its own types do not list.
pytestmark = pytest.mark.filterwarnings("ignore:Pydantic serializer warnings")

# Its words are those by which errors are told apart, so they must not be taken for the provider's.
TEXT = "The schema, the temperature, an invalid API key and the context window. " * 4


@pytest.fixture(scope="module")
def server():
    with ModelServer() as running:
        yield running


@pytest.mark.parametrize("on_text", [None, len], ids=["whole", "streamed"])
@pytest.mark.parametrize("case", CASES, ids=str)
def test_the_ending_decides_whose_failure_it_is(server, case, on_text):
    model = server.model(case.model, attempts=2)
    request = Request(model=model, messages=(Message(role="user", content="Your plan?"),))
    for text in (TEXT, ""):
        server.reply = case.reply(text)
        server.requests.clear()
        if not case.scored:
            with pytest.raises(ProviderError) as caught:
                complete(request, api_key="any", on_text=on_text)
            assert len(server.requests) == 2, caught.value
            assert ("content filter" in str(caught.value)) == (case.verdict == "filtered")
            continue
        call = complete(request, api_key="any", on_text=on_text)
        assert len(server.requests) == 1
        assert (call.cut_off, call.refused) == (
            case.verdict == "cut_off",
            case.verdict == "refused",
        )
        if "error" not in case.more:
            assert call.reply == case.more.get("refusal", text)
            assert call.finish_reason == ("refusal" if call.refused else case.reason)
            assert call.answered_by == ANSWERED_BY
            assert not text or (call.prompt_tokens, call.reply_tokens) == (90, 30)
