"""The ways in which models and chat windows mark thinking, which is never the answer."""

import re

_TAGS = ("think", "thinking", "thought", "thoughts", "reasoning", "scratchpad", "analysis")
_HARMONY_FINAL = r"<\|channel\|>\s*final|assistantfinal"

# Each start with its end. Some chat templates write the start themselves, so an end may come alone.
_PAIRS = {
    **{
        rf"<(?:\w{{1,9}}:)?{tag}(?: [^<>]{{0,200}})?>": rf"</(?:\w{{1,9}}:)?{tag}>" for tag in _TAGS
    },
    r"\[think\]": r"\[/think\]",  # Mistral
    "◁think▷": "◁/think▷",  # Kimi
    r"<\|begin_of_thought\|>": r"<\|end_of_thought\|>",  # OpenThoughts
    r"<\|start_thinking\|>": r"<\|end_thinking\|>",  # Cohere
    r"<\|inner_prefix\|>": r"<\|inner_suffix\|>",  # Apertus
    r"<\|channel>\s*thought": r"<channel\|>",  # Gemma
    "<unused94>": "<unused95>",  # MedGemma
    "Here is my thought process:": "Here is my response:",  # Granite
    r"\Aanalysis(?-i:(?=[A-Z]))": "assistantfinal",  # Harmony without its special tokens
}
# These ends have other uses too, so they count only after their start.
_STRICT_PAIRS = {
    r"<\|channel\|>\s*analysis": r"<\|end\|>|<\|channel\|>\s*(?:final|commentary)",  # Harmony
    r"""<details type=["']reasoning["'][^<>]{0,200}>""": "</details>",  # Open WebUI
    r"\AThinking\.\.\.\r?\n(?=(?s:.*)done thinking\.)": r"\.\.\.done thinking\.",  # Ollama's shell
    r"```think(?:ing)?\b": r"```(?!\w)",
}
_ALL = _PAIRS | _STRICT_PAIRS

START = "|".join(_ALL)
END = "|".join([*_PAIRS.values(), _HARMONY_FINAL])


def end_of(start: re.Match[str]) -> re.Match[str] | None:
    """Where the thinking that begins at this match of `START` ends, if it does."""
    text, at = start.string, start.start()
    end = next(end for opener, end in _ALL.items() if re.compile(opener, re.I).match(text, at))
    return re.compile(end, re.I).search(text, start.end())
