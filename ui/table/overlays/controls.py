"""What lies along the bottom: whose turn it is, the main button, the calls and the dice pad."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic

from engine.core.game import S
from engine.core.prompts import Ask
from ui.art.colours import team_colours
from ui.art.emblems import EMBLEMS
from ui.art.looks import Look
from ui.art.pictograms import Pictogram
from ui.table.board.dice import Die
from ui.table.overlays.arrangement import Arrangement, Place
from ui.table.overlays.call_tiles import CallTiles
from ui.table.overlays.dice_button import DiceButton
from ui.table.overlays.overlay import SIGN
from ui.table.overlays.pad import DicePad
from ui.table.overlays.portraits import Sitter
from ui.table.overlays.turn_card import TurnCard
from ui.table.play.actions import TableActions
from ui.table.play.asking import Asking, Press, asking_of
from ui.table.play.session import Session
from ui.table.play.wording import Wording


class Controls(Generic[S]):
    """They show the session's phase, and hand every press to the table's actions."""

    def __init__(
        self,
        session: Session[S],
        wording: Wording[S],
        act: TableActions[S],
        look_of: Callable[[str], Look],
        tap_pictures: Callable[[S, Ask, str], Sequence[Die | Pictogram]],
    ) -> None:
        self._session, self._wording, self._act = session, wording, act
        self._look_of, self._tap_pictures = look_of, tap_pictures
        self._colours = team_colours(session.timeline.setup)
        self.instruction = TurnCard()
        self.primary = DiceButton(act.go.trigger)
        self.calls = CallTiles(act.waive, self.primary, self._colours)
        self.pad = DicePad()
        self._pad_for: object = None  # the roll whose faces the pad has
        self.pad.answered.connect(act.answer)
        act.refused.connect(self.calls.point)

    def lay_on(self, overlays: Arrangement) -> None:
        overlays.lay(Place.TURN, self.instruction, first=True)
        overlays.lay(Place.BUTTON, self.primary, first=True)
        overlays.lay(Place.CALLS, self.calls)
        overlays.lay(Place.DICE, self.pad)
        self._overlays = overlays

    def refresh(self) -> None:
        session, card = self._session, self.instruction
        asking = asking_of(session, self._wording, card.asking)
        colour = SIGN if asking.side is None else self._colours[asking.side]
        card.show_turn(asking, self._face_for(asking) if asking.words else card.face, colour)
        self.primary.say(asking.button, asking.press)
        if asking.press is not Press.HURRIES or session.match.unattended:
            self.primary.setAccessibleName(asking.button)  # a screen reader says each new name
        self.calls.show_calls(self._act.calls, asking.who)
        self._show_pad()

    def _face_for(self, asking: Asking) -> Sitter:
        """A person's own, the computer's, or the emblem of a side that has no names."""
        if asking.side is None:
            return "star"
        if asking.computer:
            return None
        if asking.who and asking.who not in self._wording.team_names:
            return self._look_of(asking.who)
        setup = self._session.timeline.setup
        if (emblem := (setup.away, setup.home)[asking.side].emblem) in EMBLEMS:
            return emblem
        return "bat" if asking.side is self._session.turn.state.situation.batting else "glove"

    def _show_pad(self) -> None:
        """A die that is half entered is kept, for as long as the same roll is due."""
        session, turn = self._session, self._session.turn
        self._overlays.keep_room_for_dice(session.match.real_dice)
        due = turn.due if session.match.real_dice else None
        pad_for = (len(session.timeline.steps), turn.state, due) if due else None
        if pad_for == self._pad_for:
            return
        self._pad_for = pad_for
        if due:
            pictures = partial(self._tap_pictures, turn.state, due)
            self.pad.ask(self._wording.real_dice(turn.state, due), pictures)
        else:
            self.pad.ask({}, lambda _: ())
