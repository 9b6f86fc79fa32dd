"""What speaks for and against each call, in plain words."""

from engine.core.bases import BASE_NAMES
from engine.games.draft import calls
from engine.games.draft.cards.card import Card
from engine.games.draft.club import POSITIONS
from engine.games.draft.rules import DraftRules
from engine.games.draft.state import State


def explain(rules: DraftRules, state: State, call: str) -> str:
    now, batter, pitcher = state.situation, rules.batter_card(state), rules.pitcher_card(state)
    chance, times = rules.call_chance(state, call), _on_base(batter, pitcher)
    if base := calls.STEALS.get(call):
        runner = rules.runner_card(state, base - 1)
        cost = "the inning is over" if now.outs == 2 else "you lose a runner and an out"
        return f"{runner.name} makes {BASE_NAMES[base]} {chance} times in 100. If not, {cost}."
    if call == calls.BUNT:
        return (
            f"It moves the runners up {chance} times in 100, but always costs an out. "
            f"Swinging, {batter.name} gets on base about {times} times in 100."
        )
    if call == calls.WALK:
        on_deck = rules.clubs[now.batting].lineup[state.offence.up % len(POSITIONS)]
        return (
            f"You pitch to {on_deck.name} (Runs+ {on_deck.runs_plus:.0f}) and not {batter.name} "
            f"({batter.runs_plus:.0f}), but there is one more runner who could score."
        )
    if setting := calls.SETTINGS.get(call):
        if not setting.gain:
            return "The fielders go back to their usual places, which leaves the fewest gaps."
        if not calls.in_its_spot(call, now):
            return f"There is nothing to gain from it just now, and {setting.cost}."
        return f"{setting.gain}, but {setting.cost}."
    if call.startswith("pitcher:"):
        club, number = rules.clubs[now.fielding], calls.pitcher_in(call)
        fresh = club.pitchers[number - 1]
        return (
            f"{batter.name} gets on about {_on_base(batter, fresh)} times in 100 against "
            f"{fresh.name}, who may face {club.limit(number)} batters. "
            f"{pitcher.name} could not come back."
        )
    if state.phase == "offence":
        return f"Swing away: {batter.name} gets on base about {times} times in 100."
    return f"Let {pitcher.name} pitch. {batter.name} gets on base about {times} times in 100."


def _on_base(hitter: Card, pitcher: Card) -> int:
    return (sum(hitter.shares[:-2]) + sum(pitcher.shares[:-2])) // 2
