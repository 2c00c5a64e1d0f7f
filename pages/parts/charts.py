"""Plotly figures on the page. Importing this costs a browser nothing until one is drawn."""

from typing import Literal

import plotly.graph_objects as go
import streamlit as st


def chart(
    figure: go.Figure, alt: str, key: str, height: Literal["content", "stretch"] = "content"
) -> None:
    """Draw a figure from `ceo_core.report.figures`, described by `alt` for screen readers."""
    st.plotly_chart(
        figure, theme=None, config={"displayModeBar": False}, alt=alt, key=key, height=height
    )
