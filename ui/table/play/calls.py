"""The calls that are open at a turn, each as an action."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Final

from PySide6.QtGui import QAction

from engine.core.game import S
from engine.core.prompts import PASS, Ask, Choice, Flick, is_optional
from engine.match import Turn
from ui.kit.widgets import literal, tooltip
from ui.table.play.wording import CallLabel, Wording

_LAST_NUMBER_KEY: Final = 9
_NO_CALL: Final = "table/stand"


class Call(QAction):
    """One open call. Its button, its card, its key and the list of calls all trigger it."""

    def __init__(
        self,
        offer: CallLabel,
        prompt: Ask,
        caller: str,
        answer: str,
        make: Callable[[], object],
        awaited: bool,
    ) -> None:
        """It is `awaited` if it is among the answers that the game has stopped to choose from."""
        super().__init__(literal(offer.label), autoRepeat=False)
        self.offer, self.prompt, self.caller = offer, prompt, caller
        self.answer, self.awaited = answer, awaited
        self.setToolTip(tooltip(offer.tip))
        self.setShortcut(offer.key)
        self.triggered.connect(lambda: make())


def calls_of(
    turn: Turn[S],
    wording: Wording[S],
    answer: Callable[[str], object],
    decline: Callable[[], object],
    number_keys: bool,
) -> list[Call]:
    """In the order in which they are offered. Digits are not keys while they name real dice."""
    calls, number = list[Call](), 0
    for state, prompt, offer, act in _offers(turn, wording, decline):
        if turn.deliberate:  # nothing that could save the game is left lying about the board
            offer = offer._replace(on_board=False)
        stopped_for = turn.held or (prompt is turn.due and isinstance(prompt, Choice))
        if awaited := stopped_for and not (offer.menu or offer.on_board):
            number += 1
            if number_keys and number <= _LAST_NUMBER_KEY:
                offer = offer._replace(key=str(number))
        word, make = (act, partial(answer, act)) if isinstance(act, str) else ("", act)
        calls.append(Call(offer, prompt, wording.who(state, prompt), word, make, awaited))
    return calls


def _offers(
    turn: Turn[S], wording: Wording[S], decline: Callable[[], object]
) -> Iterator[tuple[S, Ask, CallLabel, str | Callable[[], object]]]:
    at, asked = turn.asked
    if isinstance(asked, Flick) and is_optional(asked):
        yield at, asked, CallLabel("Let it stand", picture=_NO_CALL), PASS
    for state, prompt in turn.choices:
        if prompt is turn.due and len(prompt.answers) == 1:
            continue  # the main button gives the only answer
        for answer in prompt.answers:
            if answer != PASS:
                yield state, prompt, wording.call(state, prompt, answer), answer
        for offer, act in wording.free_calls(state, prompt):
            yield state, prompt, offer, act
    if turn.deliberate and isinstance(asked, Choice) and is_optional(asked):
        words = wording.decline_one if turn.examined else wording.decline
        offer = CallLabel(words(at, asked), "Make no call", picture=_NO_CALL)
        yield at, asked, offer, decline
