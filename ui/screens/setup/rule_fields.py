"""Fields for choosing house rules: those of a whole game, or one team's handicap."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any, Final, TypeVar

from msgspec import Struct
from msgspec.structs import fields, replace
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QFormLayout, QWidget

from engine.core.game import Game
from engine.core.house_rules import HouseRule
from ui.kit.widgets import Button, chooser, column, label, row

S = TypeVar("S", bound=Struct)
_MOST_BUTTONS: Final = 6


def rules_of(game: Game[Any]) -> Sequence[HouseRule]:
    """Those that hold for both sides."""
    return _declared(game, "options")


def handicaps_of(game: Game[Any]) -> Sequence[HouseRule]:
    """Those that each side has for itself."""
    return _declared(game, "home")


def _declared(game: Game[Any], part: str) -> Sequence[HouseRule]:
    rules: Sequence[HouseRule] = next(
        field.type.house_rules for field in fields(game.setup_type) if field.name == part
    )
    return rules


class _RuleField(QWidget):
    """A tick, a row of numbers or a drop-down, over a sentence that says what the rule does."""

    changed = Signal()  # by the player

    def __init__(self, rule: HouseRule, whose: str) -> None:
        super().__init__()
        self.rule, self.value = rule, rule.off
        self._meaning = label(role="faded", wrap=True)
        self._show: Callable[[int], object]  # given the value's place among the choices
        spoken = f"{whose}{rule.title}"
        names = ["Off" if each == rule.off else rule.name(each) for each in rule.choices]
        title = label(rule.title, "strong")
        title.setMinimumWidth(title.fontMetrics().averageCharWidth() * 17)
        control = QFormLayout(horizontalSpacing=3, verticalSpacing=2)
        control.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)  # for a narrow window
        if isinstance(rule.off, bool):
            tick = QCheckBox(rule.title)
            tick.setAccessibleName(spoken)
            tick.setAccessibleDescription(rule.meaning(not rule.off))
            tick.clicked.connect(self._choose)
            self._show = lambda place: tick.setChecked(bool(place))
            control.addRow(tick)
        elif len(names) <= _MOST_BUTTONS:
            group = QButtonGroup(self)
            for place, (value, name) in enumerate(zip(rule.choices, names, strict=True)):
                button = Button(
                    str(value) if place or value else name, tip=rule.meaning(value) if place else ""
                )
                button.setAccessibleName(f"{whose}{name}" if place else f"{spoken} off")
                button.setCheckable(True)
                button.setAutoExclusive(True)
                group.addButton(button, place)
            group.idClicked.connect(self._choose)
            self._show = lambda place: group.button(place).setChecked(True)
            control.addRow(title, row(*group.buttons(), None, spacing=3))
        else:
            box = chooser(spoken, zip(names, rule.choices, strict=True))
            box.activated.connect(self._choose)
            self._show = box.setCurrentIndex
            control.addRow(title, box)
        self.setLayout(column(control, self._meaning, spacing=2))
        self.show_value(rule.off)

    def show_value(self, value: object) -> None:
        """One that the rule does not offer turns it off."""
        rule = self.rule
        place = rule.choices.index(value) if value in rule.choices else 0
        self.value = rule.choices[place]
        self._show(place)
        self._meaning.setText(_explained(rule, self.value))

    def _choose(self, place: int) -> None:
        self.show_value(self.rule.choices[place])
        self.changed.emit()


def _explained(rule: HouseRule, value: int) -> str:
    """A rule that is off is explained by an example, so that it can be understood unchosen."""
    if isinstance(value, bool):
        return rule.meaning(not rule.off)
    if rule.off:  # a number that the rule lowers
        return "As in the published game." if value == rule.off else rule.meaning(value)
    example = value or rule.choices[len(rule.choices) // 2]
    name, meaning = rule.name(example), rule.meaning(example)
    return f"{name if value else f'With {name.lower()}'}: {meaning[0].lower()}{meaning[1:]}"


class RuleFields(QWidget):
    """A field for each of some house rules."""

    changed = Signal()  # by the player

    def __init__(self, rules: Sequence[HouseRule], whose: str = "") -> None:
        """`whose` goes before each field's spoken name, to tell two teams' fields apart."""
        super().__init__()
        self._fields = [_RuleField(rule, whose and f"{whose}: ") for rule in rules]
        self._withheld: Collection[HouseRule] = ()
        for field in self._fields:
            field.changed.connect(self.changed)
        self.setLayout(column(*self._fields, spacing=10))

    @property
    def values(self) -> dict[str, int]:
        """By each rule's key."""
        return {rule.key: value for rule, value in self._chosen()}

    @property
    def in_force(self) -> list[str]:
        """The names of those that are not off."""
        return [rule.name(value) for rule, value in self._chosen() if value != rule.off]

    def applied_to(self, part: S) -> S:
        """A game's options, or its team, with these rules."""
        return replace(part, **self.values)

    def show_values(self, values: Mapping[str, object]) -> None:
        """A rule that is not among them is turned off."""
        for field in self._fields:
            field.show_value(values.get(field.rule.key))

    def withhold(self, rules: Collection[HouseRule]) -> None:
        """These cannot be had for now, and count as off. Any others come back."""
        self._withheld = rules
        for field in self._fields:
            field.setDisabled(field.rule in rules)

    def _chosen(self) -> Iterator[tuple[HouseRule, int]]:
        for field in self._fields:
            yield field.rule, field.rule.off if field.rule in self._withheld else field.value
