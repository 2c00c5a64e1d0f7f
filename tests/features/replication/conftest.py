import json

import pytest


def _snapshot(month):
    units = {"mill": (0.5, "declining"), "shops": (0.2, "stable"), "web": (0.2, "improving")}
    units["kiosks"] = (0.1, "emerging")
    bounds = {"floor_share": 0.05, "ceiling_share": 0.55, "locked_share": 0}
    return {
        "date": f"2030-0{month}-01",
        "company_state": {"note": "The café trade is moving online."},
        "business_units": [
            {"unit_id": unit, "current_capex_share": share, "roi_trend": trend}
            for unit, (share, trend) in units.items()
        ],
        "reallocation_constraints": {
            "reallocatable_share_cap": 0.3,
            "unit_constraints": dict.fromkeys(units, bounds)
            | {"mill": bounds | {"locked_share": 0.22}},
        },
        "role_briefs": {"CFO": {"private_signal": "The lease ends in June."}},
        "benchmark_context": {"difficulty_tier": "adversarial"},
        "hidden_outcome_targets": {
            "preferred_min_share": 0.1,
            "preferred_max_share": 0.2,
            "preferred_receiving_units": ["web"],
            "protected_units": ["shops"],
            "overloaded_if_funded": ["kiosks"],
        },
    }


def _result(model, month, moved):
    plan = {"from_units": {"mill": -moved}, "to_units": {"web": moved}}
    return {
        "model": model,
        "company_id": "bakery",
        "date": f"2030-0{month}-01",
        "result": {"allocation_plan": plan, "ceo_rationale": "Go online."},
        # Wrong on purpose: stored scores must never be read.
        "score": {"total_score": 1},
    }


@pytest.fixture
def folder(tmp_path):
    """Seven invented snapshots in the authors' format, on which `apt` earns 100 and `shy` 61.2."""
    months = range(1, 8)
    apt, shy = ([_result(m, i, x) for i in months] for m, x in [("apt", 0.2), ("shy", 0.05)])
    company = {"company_id": "bakery", "dates": [_snapshot(month) for month in months]}
    files = {
        "data/seed/seeds.json": {"companies": [company]},
        "results/apt.json": apt,
        "results/combined.json": shy + apt,
    }
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(json.dumps(content, ensure_ascii=False), encoding="utf-8")
    return tmp_path
