"""Commons Baseball's diamond, on which gods cards are played."""

from functools import partial
from math import pi, sin
from typing import Final, NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from engine.core.teams import Side
from engine.games.commons.calls import card_played
from engine.games.commons.state import State
from engine.match import Transition
from ui.art.inks import SHADOW, paint_rounded
from ui.games.commons.art.gods import GODS, paint_god
from ui.games.commons.hands import Hands
from ui.sound.cues import Cue, Noise
from ui.table.board.diamond import Diamond
from ui.table.board.park.sprites import Drawing, Sprite
from ui.table.board.script import Script, ease_both, ease_out
from ui.table.board.source import BoardSource

_CARD: Final = QRectF(-100, -140, 200, 280)
_FLIGHT, _LOOK, _LEAVE = 0.32, 0.36, 0.16  # seconds
_CHALLENGE_LOOK: Final = 0.8
_IN_HAND: Final = 0.3  # of its size in the middle
_FIELDING_GODS: Final = ("out", "two_outs")
_AT_STAKE: Final = {"challenge-hit": "hit", "challenge-out": "out"}  # by phase


class _Landing(NamedTuple):
    """Where a card lands, and how askew."""

    place: QPointF
    degrees: float


_MIDDLE, _ON_TOP = _Landing(QPointF(585, 380), -5), _Landing(QPointF(648, 394), 13)


class CommonsDiamond(Diamond[State]):
    """A card flies from its owner's hand to the middle, and stays while it may be challenged."""

    def __init__(self, presenter: BoardSource[State], hands: Hands) -> None:
        super().__init__(presenter)
        self._hands = hands
        self.played, self.challenge = Sprite(self._overlay, 10.5), Sprite(self._overlay, 10.6)

    def show_state(self, state: State) -> None:
        super().show_state(state)
        self.challenge.wear(None)
        self.played.wear(None)
        if not state.situation.over and (god := _AT_STAKE.get(state.phase)):
            _fly(self.played, god, _MIDDLE.place, _MIDDLE, 1)

    def throw(self, transition: Transition[State], script: Script) -> None:
        before, after = transition.before, transition.after
        god = card_played(transition.step.answer)
        if not (god or before.phase in _AT_STAKE):
            super().throw(transition, script)
            return
        if god:
            fielding = god in _FIELDING_GODS or before.phase == "challenge-hit"
            side = before.situation.fielding if fielding else before.situation.batting
            card, lie = (self.challenge, _ON_TOP) if god == "challenge" else (self.played, _MIDDLE)
            script.call(partial(self._hands.show_state, after))
            script.add(_FLIGHT, partial(_fly, card, god, self._place_in_hand(side, god), lie))
            script.sounds += [(0, Cue(Noise.SWISH)), (_FLIGHT, Cue(Noise.KNOCK))]
        if god == "challenge":
            script.moment = script.seconds
            script.wait(_CHALLENGE_LOOK)
            script.add(_LEAVE, self._take_away)
            return
        if after.phase not in _AT_STAKE:
            script.wait(_LOOK if god else 0)
            script.add(_LEAVE, self._take_away)
        script.moment = script.seconds

    def _place_in_hand(self, side: Side, god: str) -> QPointF:
        """Where the card lies; or for a hand that is not shown, above the park."""
        card = self._hands.cards[god]
        if not card.isVisible() or (side is not self._hands.side and not GODS[god].is_super):
            return QPointF(_MIDDLE.place.x(), self.sceneRect().top())
        return self.mapToScene(self.mapFromGlobal(card.mapToGlobal(card.rect().center())))

    def _take_away(self, t: float) -> None:
        for card in (self.played, self.challenge):
            card.setOpacity(1 - t)
            card.setScale(1 + 0.25 * ease_out(t))
            if t == 1:
                card.wear(None)


def _fly(card: Sprite, god: str, hand: QPointF, lie: _Landing, t: float) -> None:
    """It swings up towards the eye, and is slapped down."""
    gone, height = ease_both(t), sin(pi * t**2)
    card.wear(Drawing((-102, -142, 214, 296), _paint_card, (god,)))
    card.setPos(hand + (lie.place - hand) * gone - QPointF(0, 90 * sin(pi * t**0.6)))
    card.setScale(_IN_HAND + (1 - _IN_HAND) * gone + 0.3 * height)
    card.setRotation(lie.degrees * gone + (lie.place - hand).x() * 0.06 * sin(pi * t))
    card.setOpacity(1)


def _paint_card(painter: QPainter, god: str) -> None:
    paint_rounded(painter, _CARD.translated(9, 11), 15, SHADOW)
    paint_god(painter, _CARD, god)
