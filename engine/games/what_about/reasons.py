"""What speaks for or against each call, in a child's words."""

from collections.abc import Callable

from msgspec.structs import replace

from engine.ai.chances import chance_for
from engine.ai.trades import Gamble, Spending
from engine.core.bases import BASE_NAMES, runners
from engine.core.events import HITS, HOME_PLATE, PlayKind
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.names import isolated
from engine.core.prompts import PASS, Choice
from engine.core.teams import HOME, for_side
from engine.core.words import counted
from engine.games.what_about.rules import DO_OVER, WHITE_ROLLS, WhatAboutRules
from engine.games.what_about.setup import FACES, BlackDie
from engine.games.what_about.state import State


def explain(
    rules: WhatAboutRules, home_win: Callable[[State], float], state: State, answer: str
) -> str:
    prompt = rules.prompt(state)
    assert isinstance(prompt, Choice), "only a call has reasons"

    def chance(at: State, *answers: str) -> float:
        for each in answers:
            at = rules.apply(at, each)[0]
        return chance_for(prompt.side, home_win(at))

    if state.phase == "do-over":
        fewer = for_side(state.do_overs, prompt.side, state.do_overs[prompt.side] - 1)
        without = chance(replace(state, do_overs=fewer), PASS)
        trade = Spending(chance(state, DO_OVER) - without, chance(state, PASS) - without)
        return f"{do_over_reason(rules, state, answer)} {trade.words('a do-over')}"
    black, held = rules.setup.options.black_die, chance(state, "hold")
    words = _send(state.situation, answer, black)
    if answer == "hold" or not (black.safe and black.out):
        return words
    gamble = Gamble(chance(state, "send", "safe") - held, chance(state, "send", "out") - held)
    return f"{words} {gamble.words}"


def do_over_reason(rules: WhatAboutRules, state: State, answer: str) -> str:
    now, result = state.situation, rules.result_of(state, state.roll)
    side = now.batting if result is PlayKind.OUT else now.fielding
    held, then = state.do_overs[side], rules.apply(state, PASS)[0].situation
    if answer == PASS:
        if then.over:
            return "The game ends here, and a do-over is no use afterwards."
        runs = then.runs[now.batting] - now.runs[now.batting]
        cost = f", {counted(runs, 'run')} will score," if runs else ","
        kept = "your last do-over" if held == 1 else f"{held} do-overs"
        return f"The {result} stands{cost} and you keep {kept}."
    results = [rules.result_of(state, roll) for roll in WHITE_ROLLS]
    if result is PlayKind.OUT:
        odds = f"a hit {sum(each in HITS for each in results)}"
    else:
        odds = f"an out {results.count(PlayKind.OUT)}"
    left = f"You would have {held - 1} left." if held > 1 else "It is your last do-over."
    return f"The new roll is {odds} times in {len(results)}. {left}"


def _send(now: Situation, answer: str, black: BlackDie) -> str:
    base, runner = runners(now.bases)[0]
    two_out, lead = now.outs == OUTS_PER_HALF - 1, now.lead(now.batting)
    if answer == "hold":
        stays = f"{isolated(runner.name)} stays safe on {BASE_NAMES[base]}"
        if two_out:
            return f"{stays}, but with two outs is stuck there unless the next batter gets on."
        return f"{stays}, with {OUTS_PER_HALF - now.outs} outs still to come."

    prize = f"reaches {BASE_NAMES[base + 1]}"
    if base + 1 == HOME_PLATE:
        wins = now.last_inning and now.batting is HOME and lead == 0
        news = {-1: "ties the game", 0: "scores to take the lead"}.get(lead, "scores")
        prize = "wins the game" if wins else news
    if not black.out:
        return f"The black die always says safe, so {isolated(runner.name)} {prize}."
    if not black.safe:
        return f"The black die never says safe, so {isolated(runner.name)} is sure to be out."
    risk = "you lose the runner and an out"
    if two_out:
        risk = "the game is lost" if now.last_inning and lead < 0 else "that is the third out"
    faces = f"{black.safe} of the die's {FACES} faces"
    return f"{isolated(runner.name)} {prize} on {faces}. If not, {risk}."
