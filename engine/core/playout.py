"""Computer against computer, as fast as the rules go."""

from collections.abc import Iterator, Sequence

from engine.core.dice import Dice
from engine.core.events import Events
from engine.core.game import Game, Manager, Rules, S
from engine.core.prompts import PASS, End, Flick, Roll


def play_out(
    game: Game[S],
    rules: Rules[S],
    managers: Sequence[Manager[S]],
    seed: int,
    start: S | None = None,
) -> Iterator[tuple[str, S, Events]]:
    """Each answer of a game from `start` or the first pitch, with its state and events.

    `managers` is (away, home). The dice fall just as they would on a `Timeline` with this seed.
    """
    dice, rolls = Dice(seed), 0
    state = start or rules.start()
    while True:
        prompt = rules.prompt(state)
        if isinstance(prompt, Roll):
            answer = dice.roll(prompt, rolls)
            rolls += 1
        elif isinstance(prompt, End):
            return
        else:
            answer = managers[prompt.side].choose(state, prompt)
            if game.physics and isinstance(prompt, Flick) and answer != PASS:
                answer = game.physics(rules, state, answer, dice.luck(rolls))
                rolls += 1
        state, events = rules.apply(state, answer)
        yield answer, state, events
