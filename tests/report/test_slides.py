from hypothesis import given
from hypothesis import strategies as st

from ceo_core.engine import game
from ceo_core.report import slides
from ceo_core.report.paging import Paragraph, paginate
from tests.support.played import model_run


@given(st.lists(st.text(st.sampled_from("aW漢 .!\n"), max_size=900), max_size=4))
def test_paging_loses_no_text(texts):
    pages = paginate(map(Paragraph, texts), 20, 6)
    paged = "".join(paragraph.text for page in pages for paragraph in page)
    assert "".join(paged.split()) == "".join("".join(texts).split())
    assert all(
        sum(len(paragraph.text.replace(" ", "")) for paragraph in page) <= 126 for page in pages
    )


def test_the_beats_come_in_order_and_a_link_finds_its_place(depot):
    run = model_run(depot, "A wordy model goes on. " * 500)
    deck = slides.deck(run)
    assert list(dict.fromkeys(s.beat for s in deck if s.round == 2)) == list(slides.BEATS)
    assert all(slides.find(deck, s.round, s.beat or "", s.part) == i for i, s in enumerate(deck))
    assert deck[slides.find(deck, 3, "nonsense")][:3] == (3, "news", 1)
    assert deck[slides.find(deck, 99)].kind == "scores"
    ending = deck[slides.find(deck, depot.rounds + 1)]
    assert "openai/test-model should have" in slides.draw(run, ending, "Recorded")
    spoken = [s for s in deck if s[:2] == (1, "decision")]
    assert len(spoken) == slides.MOST_PAGES
    assert "Cut short" in slides.draw(run, spoken[-1], "Recorded")


def test_a_run_in_play_has_no_review_to_present(depot):
    deck = slides.deck(game.review(model_run(depot, rounds=2)))
    assert not {"review", "scores"} & {slide.kind for slide in deck}
    assert deck[-1].is_undecided and deck[-1][:2] == (3, "decision")


def test_every_slide_of_a_branch_says_that_it_is_one(depot):
    original = model_run(depot, rounds=2)
    for run, says in ((original, False), (game.fork(original, 2), True)):
        drawn = [slides.draw(run, slide, "Recorded") for slide in slides.deck(run)]
        assert {"Branch from round 2" in html for html in drawn} == {says}
