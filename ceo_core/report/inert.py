"""Other people's text, made safe for the places that would read it as markup.

HTML needs nothing from here: `markup.render` escapes every value that a template is given.
"""

import html
import re

_PUNCTUATION = re.compile(r"[!-/:-@\[-`{-~]")
# Links, emoji, icons and arrows are found after escapes have been removed, so a backslash does not
# stop them. An invisible word joiner does.
_FOUND_LATER = re.compile(r"(:(?=\S)|@|www(?=\.)|[-<>~](?=[-=>]))", re.IGNORECASE)


def markdown(text: str) -> str:
    """For a widget's label, or anything else that Streamlit reads as Markdown."""
    joined = _FOUND_LATER.sub("\\1\u2060", " ".join(text.split()))
    return _PUNCTUATION.sub(r"\\\g<0>", joined)


def chart(text: str) -> str:
    """For a name in a Plotly figure, which reads some HTML, `$LaTeX$` and `%{fields}`."""
    return html.escape(text, quote=False).replace("$", "&#36;").replace("%{", "&#37;{")
