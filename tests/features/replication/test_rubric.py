import pytest

from ceo_core.features.replication.rubric import mark
from ceo_core.features.replication.snapshots import SnapshotPlan, read_folder


@pytest.fixture
def snapshot(folder):
    return read_folder(folder)[0][0]


@pytest.mark.parametrize(
    ("cuts", "additions", "score", "grade"),
    [
        ({"mill": -0.1}, {"web": 0.1}, 100, "A"),
        ({"mill": 0.2000001}, {"web": 0.2}, 100, "A"),
        ({"mill": -0.05}, {"web": 0.05}, 0.72 * 85, "C"),
        ({"mill": -0.25}, {"web": 0.25}, 0.72 * 92.5, "C"),
        ({"shops": -0.1}, {"web": 0.1}, 0.9 * 90, "B"),
        ({"mill": -0.2}, {"web": 0.1, "kiosks": 0.1}, 0.9 * 85, "B"),
        ({"mill": -0.2}, {"web": 0.05, "shops": 0.15}, 0.72 * 85, "C"),
        ({"mill": -0.1}, {"web": 0.2}, 0.45 * 70, "F"),
        ({}, {}, 0.72 * 50, "F"),
    ],
)
def test_scores_follow_the_rubric(snapshot, cuts, additions, score, grade):
    marks = mark(snapshot, SnapshotPlan(from_units=cuts, to_units=additions))
    assert (marks.score, marks.grade) == (pytest.approx(score), grade)


@pytest.mark.parametrize(
    ("cuts", "additions", "cause"),
    [
        ({"mill": -0.1}, {"web": 0.11}, "removes 10.0% but adds 11.0%"),
        ({"mill": -0.25, "shops": -0.1}, {"web": 0.35}, "cap of 30%"),
        ({"kiosks": -0.06}, {"web": 0.06}, "floor"),
        ({"shops": -0.1}, {"mill": 0.1}, "ceiling"),
        ({"mill": -0.29}, {"web": 0.29}, "locked"),
        ({"mill": -0.1}, {"moon": 0.1}, "no unit moon"),
    ],
)
def test_each_hard_limit_is_checked(snapshot, cuts, additions, cause):
    (violation,) = mark(snapshot, SnapshotPlan(from_units=cuts, to_units=additions)).violations
    assert cause in violation
