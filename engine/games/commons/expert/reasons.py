"""What speaks for or against each Commons call, in a child's words."""

from engine.core.bases import BASE_NAMES, pushed, runners
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.names import isolated
from engine.core.prompts import PASS
from engine.core.teams import Player
from engine.core.words import counted
from engine.games.commons.calls import place_in
from engine.games.commons.cards import BatterCard
from engine.games.commons.charts import fences_chart, steal_chart, swing_chart
from engine.games.commons.rules import CommonsRules
from engine.games.commons.state import State


def explain(rules: CommonsRules, state: State, answer: str) -> str:
    match state.phase:
        case "skip" | "pick-pitcher":
            return _pitcher(rules, state, answer)
        case "out-card" | "hit-card":
            return _gods(state, answer, rules.batter_card(state))
        case "challenge-out" | "challenge-hit":
            return _challenge(state, answer, rules.batter_card(state))
        case "walk":
            return _walk(rules, state, answer)
        case "steal":
            return _steal(rules, state, answer)
        case "pinch" | "remove":
            return _batters(rules, state, answer)
        case "advance":
            return _advance(state, answer)
        case _:
            return _approach(state.situation, answer, rules.batter_card(state))


def _pitcher(rules: CommonsRules, state: State, answer: str) -> str:
    now, place = state.situation, state.defence.pitcher
    staff = rules.decks[now.fielding].pitchers
    if state.phase == "pick-pitcher":
        card = staff[place_in(answer) - 1]
        return (
            f"{isolated(card.name)}, rank {card.rank}, would pitch to you for the rest of the game."
        )
    card = staff[place - 1]
    if answer == PASS:
        return (
            f"{isolated(card.name)}, rank {card.rank}, pitches, and your other pitchers are saved."
        )
    if place == len(staff):
        return (
            f"{isolated(card.name)} is your last pitcher. "
            "Skip this one, and the other side picks who pitches."
        )
    relief = staff[place]
    swap = (
        f"{isolated(relief.name)}, rank {relief.rank}, comes in for "
        f"{isolated(card.name)}, rank {card.rank}."
    )
    spare = len(staff) - place - 1 - max(0, now.innings - now.inning)
    if spare < 0:
        return f"{swap} You would run out of pitchers, and the other side would pick one."
    return f"{swap} That leaves {counted(spare, 'pitcher')} to spare."


def _gods(state: State, answer: str, batter: BatterCard) -> str:
    now, ours, theirs = state.situation, state.offence.hand, state.defence.hand
    other = "2 Outs" if answer == "double-card" else "the Double"
    race = f" The other side then gets {other}." if ours.super_gods_unclaimed else ""
    match answer:
        case "out-card":
            ends = ", and that is three outs" if now.outs == OUTS_PER_HALF - 1 else ""
            threat = _challenges(ours.challenge)
            return f"{isolated(batter.name)} is out{ends}. {threat} {_left(theirs.out - 1, 'Out')}"
        case "two-outs-card":
            if now.outs == OUTS_PER_HALF - 1:
                return f"A sure third out, though the card's second out is wasted.{race}"
            return (
                f"{isolated(batter.name)} and the next batter are both out, "
                f"with no challenge.{race}"
            )
        case "hit-card":
            threat = _challenges(theirs.challenge)
            return f"A single{_scoring(now, 1)}. {threat} {_left(ours.hit - 1, 'Hit')}"
        case "double-card":
            return f"A sure double{_scoring(now, 2)}, with no challenge.{race}"
    return f"Keep your cards for later. {_hits(batter)}."


def _challenge(state: State, answer: str, batter: BatterCard) -> str:
    against_out = state.phase == "challenge-out"
    ours, theirs = (state.offence, state.defence) if against_out else (state.defence, state.offence)
    if answer == "challenge":
        result = "gets to bat after all" if against_out else "has to roll for a hit"
        return f"{isolated(batter.name)} {result}. {_left(ours.hand.challenge - 1, 'Challenge')}"
    result = "is out" if against_out else f"gets the single{_scoring(state.situation, 1)}"
    targets = theirs.hand.hit + theirs.hand.out
    if not targets:
        return f"{isolated(batter.name)} {result}, and there will be nothing left to challenge."
    cards = counted(targets, "card")
    return (
        f"{isolated(batter.name)} {result}, but you keep your Challenge. "
        f"They have {cards} it could stop."
    )


def _walk(rules: CommonsRules, state: State, answer: str) -> str:
    now, batter = state.situation, rules.batter_card(state)
    if answer == PASS:
        return f"Make the batter earn it. {_hits(batter)}."
    if all(now.bases):
        return "The bases are full, so a walk gives them a run."
    free = f"{isolated(batter.name)} gets first base for free"
    if len(state.offence.batters) == 1:
        return f"{free}, but cannot get a big hit."
    following = rules.decks[now.batting].batters[state.offence.batters[1] - 1]
    return f"{free}, and you face the next batter instead. {_hits(following)}."


def _steal(rules: CommonsRules, state: State, answer: str) -> str:
    now, runner = state.situation, rules.stealer_card(state)
    safe = _in_100(steal_chart(runner).chances().get("safe", 0))
    if answer == PASS:
        return f"{isolated(runner.name)} stays safe on first, and you risk no out."
    risk = "that is the third out" if now.outs == OUTS_PER_HALF - 1 else "the runner is out"
    return f"{isolated(runner.name)} makes it to second {safe}. If not, {risk}."


def _batters(rules: CommonsRules, state: State, answer: str) -> str:
    if answer == PASS:
        return f"Your other batters keep their turns. {_hits(rules.batter_card(state))}."
    place = place_in(answer)
    card = rules.decks[state.situation.batting].batters[place - 1]
    ahead = state.offence.batters.index(place)
    due = f"is {counted(ahead, 'batter')} away" if ahead else "is up next"
    if state.phase == "remove":
        return f"{_hits(card)}, and {due}, but would not come back."
    return f"{_hits(card)}, {due}, and would bat now instead of then."


def _approach(now: Situation, answer: str, batter: BatterCard) -> str:
    if answer == "bunt":
        return f"{isolated(batter.name)} is out, but 5 times in 6 the bunt moves a runner up."
    if answer == "fences":
        homers = _in_100(fences_chart(batter).chances().get("home-run", 0))
        runs = counted(len(runners(now.bases)) + 1, "run")
        return f"{isolated(batter.name)} hits a home run {homers}, for {runs}. The rest are outs."
    return f"Swing as usual. {_hits(batter)}."


def _advance(state: State, answer: str) -> str:
    if answer == PASS:
        return "The runners stay put, and you keep your Advance cards for later."
    base = place_in(answer)
    runner = dict(runners(state.situation.bases))[base]
    move = "scores a run" if base == 3 else f"moves up to {BASE_NAMES[base + 1]}"
    return f"{isolated(runner.name)} {move}. {_left(state.offence.hand.advance - 1, 'Advance')}"


def _hits(batter: BatterCard) -> str:
    hits = 1 - swing_chart(batter).chances().get("out", 0)
    return f"{isolated(batter.name)} gets a hit {_in_100(hits)}"


def _scoring(now: Situation, bases: int) -> str:
    runs = sum(move.scores for move in pushed(now.bases, Player(0, ""), bases))
    return f" that scores {counted(runs, 'run')}" if runs else ""


def _challenges(held: int) -> str:
    if held:
        return "They can stop it, but only by using up a Challenge."
    return "They have no Challenge left to stop it."


def _left(cards: int, kind: str) -> str:
    if cards:
        return f"You would have {counted(cards, f'{kind} card')} left."
    return f"It is your last {kind} card."


def _in_100(chance: float) -> str:
    return f"{counted(round(100 * chance), 'time')} in 100"
