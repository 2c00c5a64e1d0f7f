import json

import pytest

import ceo_core


def test_the_rewards_add_up_to_the_overall_score(ferry):
    played = ceo_core.play(ferry, "credulous", seed=2)
    env, rewards = ceo_core.Env(ferry), []
    text, _ = env.reset(seed=2)
    for round in played.rounds:
        if round.study:
            text, reward, *_ = env.step(json.dumps({"study": round.study}))
            assert reward == 0
        assert text == round.briefing.text
        reply = json.dumps({"allocation": round.allocation, "bets": round.bets})
        text, reward, terminated, truncated, info = env.step(reply)
        rewards.append(reward)
    assert (terminated, truncated, info["scores"]) == (True, False, dict(played.scores))
    assert min(rewards) < 0 and 100 * 4 ** sum(rewards) == pytest.approx(
        played.scores.overall, abs=0.01
    )
    with pytest.raises(ValueError, match="reset"):
        env.step("Again.")


def test_a_study_and_a_repair_are_steps_that_give_away_nothing(ferry):
    env = ceo_core.Env(ferry)
    first, info = env.reset()
    plain = {"outcomes": [], "round": 1, "rounds": 3}
    second, *rest = env.step('{"study": "poll"}')
    assert "majority against" in second and rest == [0, False, False, plain] and info == plain
    third, *rest = env.step(None)
    assert (
        third.startswith(second) and "one more chance" in third and rest == [0, False, False, plain]
    )
    _, reward, _, _, info = env.step("Still no plan.")
    assert reward < 0 and info == {"outcomes": ["unreadable"], "round": 2, "rounds": 3}
    assert env.reset()[0] == env.reset(seed=1)[0] != first


def test_bad_input_names_its_cause(depot):
    env = ceo_core.Env(depot)
    for call, words in (
        (lambda: env.step("Hold."), "reset"),
        (lambda: env.reset(seed=-1), "seed must be"),
        (lambda: env.reset(options={"level": 2}), "no option 'level'"),
    ):
        with pytest.raises(ValueError, match=words):
            call()
    assert env.reset(options={"twin": True})[0] != env.reset(seed=0)[0]
