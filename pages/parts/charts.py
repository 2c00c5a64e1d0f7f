"""Plotly figures on the page. Importing this costs a browser nothing until one is drawn."""

from collections.abc import Iterable
from typing import Literal

import plotly.graph_objects as go
import streamlit as st

from ceo_core.report.sections import Chart, Section


def chart(
    figure: go.Figure, alt: str, key: str, height: Literal["content", "stretch"] = "content"
) -> None:
    """Draw a figure from `ceo_core.report.figures`, described by `alt` for screen readers."""
    st.plotly_chart(
        figure, theme=None, config={"displayModeBar": False}, alt=alt, key=key, height=height
    )


def show_sections(sections: Iterable[Section], widths: tuple[int, int] = (1, 1)) -> None:
    """Draw a review or a comparison."""
    for section in sections:
        if isinstance(section, Chart):
            chart(*section)
        elif isinstance(section, str):
            st.html(section)
        else:
            for column, parts in zip(st.columns(widths, gap="large"), section, strict=True):
                with column:
                    show_sections(parts)
