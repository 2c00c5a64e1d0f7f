"""Lessons on the shares. A belief is told as a fact only where the player stated it."""

from ceo_core.common.words import count, money, points
from ceo_core.engine.scoring import expectations
from ceo_core.engine.world.facts import Earnings, Fact, Payment, Threshold
from ceo_core.engine.world.telling import evidence, tell
from ceo_core.report.coaching.scene import Lesson, Quote, Scene


def claim(scene: Scene, id: str | None) -> Lesson:
    """A false or overstated claim that the plan fits."""
    fact = _fact(scene, id)
    is_right, reading = _reading(scene, fact)
    text = {
        True: f"{reading} But the shares did not follow.",
        False: reading,
        None: "The plan fits taking it at its word.",
    }[is_right]
    versus = scene.versus(fact.unit) if isinstance(fact, Earnings) else ""
    return on_fact(scene, fact, f"Do not rely on “{fact.title}”", untrue(fact), text, versus)


def fact(scene: Scene, id: str | None) -> Lesson:
    """A true fact on which the plan acted too little."""
    fact = _fact(scene, id)
    is_true = f"“{fact.title}” was {'' if fact.truth == 100 else f'{points(fact.truth)}% '}true."
    if not isinstance(fact, Earnings):
        cost = _paid(scene, fact.title) or "The best plan prepared for it, and this one did not."
        return on_fact(scene, fact, f"Plan for “{fact.title}”", "The warning was real.", cost)
    is_right, reading = _reading(scene, fact)
    name = scene.world.names[fact.unit]
    title = f"{'Back' if fact.change > 0 else 'Cut'} {name} in round {scene.round}"
    if is_right:
        title, is_true = f"Right about {name}, but too timid", ""
    return on_fact(scene, fact, title, is_true, reading, scene.versus(fact.unit))


def size(scene: Scene, id: str | None) -> Lesson:
    """A move that was too small, or too large."""
    review = scene.review
    low, high = map(round, review.band)
    moved = f"{scene.who} moved {count(round(review.moved), 'point')}"
    if review.size == "too large":
        waste = -sum(e.amount for e in scene.played.ledger.entries if e.kind == "waste")
        if scene.judged.edges()["(strain)"] > review.size_regret / 2:
            return strain(scene, None)
        rule = "Each further point earns less than the one before, and every move has a price."
        text = (
            f"{moved}, and a good plan needed at most {high}. {rule} "
            f"Waste came to {money(waste, scene.world.currency)} in that round."
        )
        return Lesson("Make a smaller move", text)
    text = f"{moved}, and a good plan needed at least {low}."
    if id is None:
        return Lesson("Make a larger move", text)
    fact = _fact(scene, id)
    is_right, reading = _reading(scene, fact)
    title = "Right reading, timid move: go further" if is_right else "Make a larger move"
    if is_right is False:
        title = f"Read “{fact.title}” again, and move further"
    return on_fact(scene, fact, title, reading, text)


def promise(scene: Scene, id: str | None) -> Lesson:
    """A promise that was broken at a loss."""
    word = next(promise for promise in scene.world.promises if promise.id == id)
    held = sum(scene.played.allocation[word.resource][unit] for unit in word.units)
    text = (
        f"It asked for at {'least' if word.kind == 'floor' else 'most'} {points(word.level)} "
        f"points of {word.resource}, and the plan had {points(held)}. {_paid(scene, word.title)} "
        "No advisor plans for the CEO’s promises."
    )
    quote = Quote("The promise", tell(scene.world, word))
    return Lesson(f"Keep the promise “{word.title}”", text, (quote,), ("promise", word.title))


def strain(scene: Scene, _: str | None) -> Lesson:
    """More change than the company could take."""
    free = scene.played.briefing.company.free_points
    room = "" if free is None else f", with room for {int(free)} before strain cost money"
    text = (
        f"{scene.who} moved {count(round(scene.review.moved), 'point')}{room}. "
        f"{_paid(scene, 'Strain on the organisation')} Half of the strain carries over."
    )
    return Lesson("Spread the change over more rounds", text, about=("strain",))


def build_up(scene: Scene, _: str | None) -> Lesson:
    """Forgetting that cuts act at once, and increases slowly."""
    own, best = scene.gains(scene.played.allocation), scene.gains(scene.review.best)
    unit = max(scene.world.units, key=lambda u: abs(own[u.id] - best[u.id]) * (100 - u.builds))
    text = (
        f"A cut acts at once, but only {unit.builds:g}% of an increase in {unit.name} pays off in "
        f"its first round. {scene.versus(unit.id)}"
    )
    is_late = own[unit.id] < best[unit.id]
    title = f"Build {unit.name} up in good time" if is_late else "Allow for the time to build"
    return Lesson(title, text, about=(unit.name,))


def returns(scene: Scene, _: str | None) -> Lesson:
    """A loss that the public figures were enough to avoid."""
    own, best = scene.gains(scene.played.allocation), scene.gains(scene.review.best)
    gaps = [(abs(x), r, unit) for r, held in scene.review.gaps.items() for unit, x in held.items()]
    _gap, resource, unit = max(gaps)
    widest = max(own, key=lambda unit: abs(own[unit] - best[unit]))
    name = scene.world.names[unit]
    gave, better = (points(p[resource][unit]) for p in (scene.played.allocation, scene.review.best))
    shown = scene.versus(widest) or (
        f"{name} had {gave} points of {resource}, against {better} in the best plan."
    )
    text = f"A point should go where it earns most, and each further one earns less. {shown}"
    return Lesson("Compare what a point earns in each unit", text, about=(name,))


def on_fact(scene: Scene, fact: Fact, title: str, *sentences: str) -> Lesson:
    """A lesson that quotes a fact's memo and its clues."""
    quotes = scene.quotes(evidence(scene.world, fact), "Clue", "Clue")
    if fact.truth < 100 and fact.holder != "news" and scene.world.is_as_recorded(fact):
        record = f"Of its past forecasts in this direction, {points(fact.truth)}% came true."
        quotes += (Quote(f"The clue: the {fact.holder.upper()}’s record", record),)
    units = (
        ()
        if isinstance(fact, Payment)
        else fact.units
        if isinstance(fact, Threshold)
        else [fact.unit]
    )
    about = (fact.holder, fact.title, *(scene.world.names[unit] for unit in units))
    return Lesson(title, " ".join(filter(None, sentences)), quotes, about)


def untrue(fact: Fact) -> str:
    """What was wrong with a claim."""
    whose = "The news" if fact.holder == "news" else f"The {fact.holder.upper()}’s claim"
    return f"{whose} was {f'only {points(fact.truth)}% true' if fact.truth else 'false'}."


def _fact(scene: Scene, id: str | None) -> Fact:
    return next(fact for fact in scene.world.facts if fact.id == id)


def _reading(scene: Scene, fact: Fact) -> tuple[bool | None, str]:
    """Whether the stated expectation of the fact's unit was right, and a sentence on it."""
    plan = scene.played.plan
    if not (isinstance(fact, Earnings) and plan):
        return None, ""
    if (read := expectations.reading(scene.judged, plan, fact)) is None:
        return None, ""
    said, real = (f"{points(round(x), signed=True)}%" for x in (read.stated, read.supported))
    expected = f"{scene.who} expected {said} for {scene.world.names[fact.unit]}"
    if read.is_right:
        return True, f"{expected}, which was a good reading of the memos."
    return False, f"{expected}, but the memos supported {real}: the fault was in the reading."


def _paid(scene: Scene, label: str) -> str:
    paid = -sum(entry.amount for entry in scene.played.ledger.entries if entry.label == label)
    return f"The plan paid {money(paid, scene.world.currency)} for it." * (paid > 0.005)
