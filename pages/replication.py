"""The two papers' own experiments, run again: `?paper=Hotel` or `?folder=PATH`."""

import streamlit as st

from ceo_core.features.replication.ceo_bench import replicate_ceo_bench
from ceo_core.features.replication.hotel import replicate_hotel
from ceo_core.features.replication.snapshot_ceos import RULES
from ceo_core.report.markup import aside, heading, notice, render
from pages.parts.shell import refusals


def ceo_bench() -> None:
    st.html(
        aside(
            "From “Can LLMs Be CEOs?” by Dai, Peng, Qian and Xie: the models’ plans, scored again "
            "by the authors’ rubric, with the intervals and paired tests that their table lacks. "
            "Their data has no licence, so you bring your own copy."
        )
    )
    folder = st.text_input(
        "The folder that holds their data and results", key="folder", bind="query-params"
    )
    if not folder.strip():
        where = "Use the folder resource_allocation of the repository xueqingpeng/trading-analysis."
        st.html(notice(where, title="No data yet."))
        return
    rules = st.pills("Add our scripted rules", list(RULES), selection_mode="multi")
    with refusals():
        bench = replicate_ceo_bench(folder.strip(), rules)
        st.html(heading("The table", "The command boardroom replicate can add a model to it."))
        st.html(render("replication/table", bench=bench))
        st.html(heading("The snapshots", "Each is one decision, about capital only."))
        snapshots = {snapshot.id: snapshot for snapshot in bench.snapshots}
        chosen = st.selectbox("Snapshot", snapshots, width=420)
        st.html(render("replication/snapshot", snapshot=snapshots[chosen]))


def hotel() -> None:
    st.html(
        aside(
            "From “When Guardrails Look Effective” by Zhu and Chang: a hotel sells to buyers with "
            "hidden values. One guardrail blocks questions about budget (information), and one "
            "limits what the seller may force on them (conduct). "
            "Under the unequal schema, the guarded seller must also sell add-ons at cost. "
            "The buyers are ours, so compare signs with the paper, and not sizes."
        )
    )
    for seller in st.cache_resource(show_spinner="Selling")(replicate_hotel)().sellers:
        st.html(render("replication/seller", seller=seller))


PAPERS = {"CEO-Bench": ceo_bench, "Hotel": hotel}

note = "The papers’ own measures. They are not comparable with the boardroom’s four scores."
st.html(heading("Replication", note, level=1))
paper = st.segmented_control(
    "Paper",
    PAPERS,
    default="CEO-Bench",
    required=True,
    key="paper",
    bind="query-params",
    label_visibility="collapsed",
)
PAPERS[paper]()
