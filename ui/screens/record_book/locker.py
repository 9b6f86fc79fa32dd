"""A person's ballplayer, and the caps, bats and celebrations that their badges have brought."""

from collections.abc import Collection
from functools import partial
from typing import Final

from PySide6.QtCore import QRectF, QSize, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from engine.record_book.badges import Badge
from ui.art.badges import PRIZES, Kit, Wearable, paint_award
from ui.art.faces import paint_face
from ui.art.inks import CREAM, canvas, mix, paint_rounded
from ui.art.looks import BATS, CAPS, CELEBRATIONS, PLAIN, STYLES, Look
from ui.art.people.figure import height_of, paint_figure
from ui.art.people.parts import paint_part
from ui.art.poses import CELEBRATING, Pose
from ui.screens.ballplayer import Ballplayer, resting_pose
from ui.screens.signposts import Action, Sign
from ui.settings import Settings
from ui.table.overlays.overlay import SUNNY, Group

_KITS: Final[dict[Kit, tuple[str, ...]]] = {"cap": CAPS, "bat": BATS, "celebration": CELEBRATIONS}
_BROUGHT_BY: Final = {prize: badge for badge, prize in PRIZES.items()}
_FIGURE: Final = 310
_UNEARNED: Final = mix(CREAM, "#6b7568", 0.5)


class _PrizeSign(Sign):
    """One thing to wear. Until it is earned, it shows the badge that brings it."""

    units, radius = QSize(70, 80), 14

    def __init__(self, prize: Wearable, wear: Action) -> None:
        super().__init__("", wear)
        self.prize, self._look = prize, PLAIN
        self.setAccessibleName(f"{prize.kit.capitalize()}: {prize.name.capitalize()}")
        self.setCheckable(True)

    def show_on(self, look: Look, earned: Collection[Badge]) -> None:
        """Nothing is taken off anybody, even if the game that earned it has gone."""
        badge, worn = _BROUGHT_BY.get(self.prize), self.prize.is_worn(look)
        self._look = self.prize.on(look)
        self.setEnabled(worn or badge is None or badge in earned)
        self.setChecked(worn)
        self.fill = SUNNY if worn else CREAM if self.isEnabled() else _UNEARNED
        how = "" if self.isEnabled() or not badge else f"{badge.capitalize()}: {badge.how}"
        self.setToolTip(how or self.accessibleName())
        self.setAccessibleDescription(how)
        self._drawing.forget()
        self.update()

    def draw(self, painter: QPainter, face: QRectF) -> None:
        look, room = self._look, face.adjusted(3, 3, -3, -3)
        if self.prize.kit == "cap":
            paint_face(painter, room, look)
        elif self.prize.kit == "bat":
            with canvas(painter, room, 58, 58):
                painter.translate(10, 48)
                painter.rotate(45)
                paint_part(painter, f"bats/{look.bat}")
        else:
            with canvas(painter, room, 100, tall := height_of(look) + 8):
                painter.translate(50, tall - 3)
                paint_figure(painter, look, pose=CELEBRATING[look.celebration])
        if not self.isEnabled():
            painter.setOpacity(0.62)
            paint_rounded(painter, face.adjusted(2, 2, -2, -1), 12, _UNEARNED)
            painter.setOpacity(1)
            corner = QRectF(face.right() - 28, face.bottom() - 24, 32, 32)
            paint_award(painter, corner, _BROUGHT_BY[self.prize])


class Locker(Group):
    """A tap puts something on."""

    changed = Signal(object)  # with the new `Look`

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._earned: Collection[Badge] = ()
        self.figure = Ballplayer(PLAIN, Pose.BAT, self._celebrate)
        self._signs: list[_PrizeSign] = []
        wide, tall = _PrizeSign.units.width(), _PrizeSign.units.height()
        width = wide * max(map(len, _KITS.values()))
        boxes: list[tuple[QWidget, QRectF]] = [(self.figure, QRectF(0, 0, width, _FIGURE))]
        for line, (kit, names) in enumerate(_KITS.items()):
            left = (width - wide * len(names)) / 2
            for place, prize in enumerate(Wearable(kit, name) for name in names):
                self._signs.append(sign := _PrizeSign(prize, partial(self._wear, prize)))
                boxes.append((sign, QRectF(left + place * wide, _FIGURE + line * tall, wide, tall)))
        self.arrange(width, _FIGURE + tall * len(_KITS), boxes)

    def show_look(self, look: Look, earned: Collection[Badge], pose: Pose = Pose.BAT) -> None:
        """A turban is worn in place of any cap."""
        self._earned = earned
        self.figure.show_look(look, pose)
        for sign in self._signs:
            sign.show_on(look, earned)
            sign.setVisible(sign.prize.kit != "cap" or not STYLES[look.style].headwear)

    def _wear(self, prize: Wearable) -> None:
        look = prize.on(self.figure.look)
        celebrates = prize.kit == "celebration"
        self.show_look(look, self._earned, resting_pose(look) if celebrates else Pose.BAT)
        if celebrates:
            self._celebrate()
        self.changed.emit(look)

    def _celebrate(self) -> None:
        self.figure.celebrate(self._settings.now)
