"""Why to send the runner, or hold him, in a child's words."""

from engine.core.bases import BASE_NAMES, runners
from engine.core.events import HOME_PLATE
from engine.core.innings import OUTS_PER_HALF, Situation
from engine.core.teams import HOME
from engine.games.what_about.setup import FACES, BlackDie


def explain(now: Situation, answer: str, black: BlackDie) -> str:
    base, runner = runners(now.bases)[0]
    two_out, lead = now.outs == OUTS_PER_HALF - 1, now.lead(now.batting)
    if answer == "hold":
        stays = f"{runner.name} stays safe on {BASE_NAMES[base]}"
        if two_out:
            return f"{stays}, but with two outs he is stuck there unless the next batter gets on."
        return f"{stays}, and there are still {OUTS_PER_HALF - now.outs} outs to bring him home."

    prize = f"reaches {BASE_NAMES[base + 1]}"
    if base + 1 == HOME_PLATE:
        wins = now.last_inning and now.batting is HOME and lead == 0
        news = {-1: "ties the game", 0: "scores to take the lead"}.get(lead, "scores")
        prize = "wins the game" if wins else news
    if not black.out:
        return f"The black die always says safe, so {runner.name} {prize}."
    if not black.safe:
        return f"The black die never says safe, so {runner.name} is sure to be out."
    risk = "you lose the runner and an out"
    if two_out:
        risk = "the game is lost" if now.last_inning and lead < 0 else "that is the third out"
    return f"{runner.name} {prize} on {black.safe} of the die's {FACES} faces. If not, {risk}."
