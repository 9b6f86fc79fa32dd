"""How one game is put on the table: its words, its dice, and what it lays over the park."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.core.events import PlayKind, Step
from engine.core.game import S
from engine.core.names import isolated
from engine.core.prompts import Ask, Roll
from engine.core.teams import Player, RuleInForce, Setup, Side
from engine.core.timeline import Timeline
from engine.match import Transition, Turn
from engine.scoring.scorebook import Box, Scorebook
from ui.art.colours import team_colours
from ui.art.looks import Look
from ui.art.people.wardrobe import SQUAD, Wardrobe
from ui.art.pictograms import Pictogram
from ui.table.board.board import Board
from ui.table.board.diamond import Diamond
from ui.table.board.dice import Die
from ui.table.board.dice.prospects import Prospect
from ui.table.board.markers import picture_of
from ui.table.overlays.arrangement import Place
from ui.table.plan.ground import POSITIONS
from ui.table.plan.snapshot import Ballplayers, Contact, Fielder, Pending
from ui.table.play.calls import Call
from ui.table.play.wording import Wording


class Props(NamedTuple):
    """What a game adds to the table."""

    overlays: Sequence[tuple[Place, QWidget]] = ()
    for_scorer: Sequence[QWidget] = ()  # in the scorer's view, above the log
    menu: Sequence[tuple[str, Callable[[], object]]] = ()


class Presenter(Wording[S]):
    """Each game subclasses this. It only ever reads the states that it is given."""

    has_balls = True  # in its count
    for_scorers = False  # it starts with the scorer's view out

    answered = Signal(str)  # a person gave an answer through one of the game's own dialogs
    remarked = Signal(str)  # words that one of its overlays has put up, to be said aloud
    seated = Signal(int, object)  # a seat that is new to the game, and its computer level or None

    def __init__(self, timeline: Timeline[S], book: Scorebook, looks: Mapping[str, Look]) -> None:
        """`looks` are those of the people at the table, by name."""
        super().__init__(timeline, book)
        self.looks = looks
        self.colours = team_colours(timeline.setup)
        self._game = timeline.game
        self.wardrobe = Wardrobe(timeline.setup, looks, timeline.game.cards_bat)
        self.uniforms = self.wardrobe.uniforms

    # Who is up

    def batter(self, state: S) -> Player | None:
        raise NotImplementedError

    def batters_name(self, state: S) -> str:
        """Whose day so far is shown."""
        batter = self.batter(state)
        return batter.name if batter else ""

    def turns_of(self, side: Side, name: str) -> Sequence[Box]:
        """That batter's turns so far."""
        return [box for box in self.book.teams[side].boxes if box.play.batter.name == name]

    def count(self, state: S) -> tuple[int, int] | None:
        """Balls and strikes, in a game that has them."""
        return None

    def matchup_words(self, state: S) -> Sequence[str]:
        """Who is batting and who is pitching, for somebody who cannot see them."""
        now, batter, pitcher = state.situation, self.batter(state), self.fielders(state)[1].name
        batting, fielding = (
            isolated(self.team_names[side]) for side in (now.batting, now.fielding)
        )
        return (
            f"{isolated(batter.name)} is batting for {batting}" if batter else f"At bat: {batting}",
            f"{isolated(pitcher)} is pitching for {fielding}"
            if pitcher
            else f"In the field: {fielding}",
        )

    # The board

    def make_board(self) -> Board[S]:
        return Diamond(self)

    def squad(self, state: S, side: Side) -> Ballplayers:
        """Its people come first, and take an inning each on the mound."""
        game, people = self._game, self.people[side]
        if game.seats:
            seated = game.seats(self.rules, state)
            people = tuple(seated[seat] for seat in game.sides(state)[side])
        lineup = [] if game.cards_bat else [player.name for player in self.rules.lineup(side)]
        order = tuple(dict.fromkeys(lineup or people))
        names = tuple(dict.fromkeys((*order, *self.wardrobe.made_up[side])))
        names = names[: max(SQUAD, len(order))]
        pitcher = people[(state.situation.inning - 1) % len(people)] if people else names[8]
        return Ballplayers(
            names, len(order), frozenset(people), pitcher, self.wardrobe.coaches[side]
        )

    def look_of(self, name: str) -> Look:
        return self.wardrobe.look_of(name)

    def contact(self, transition: Transition[S]) -> Contact:
        """How well the step's dice say that the ball was struck."""
        return Contact.UNSAID

    def fielders(self, state: S) -> Mapping[int, Fielder]:
        return {position: Fielder(place) for position, place in POSITIONS.items()}

    def pending(self, state: S) -> Pending:
        """How the play stands on the field, if one has begun and is not yet decided."""
        return Pending()

    def dice(self, transition: Transition[S]) -> Sequence[Die]:
        """The dice on the table after a step, or nothing to leave them as they lie."""
        return ()

    def dice_for(self, state: S, prompt: Roll, answer: str) -> Sequence[Die]:
        """Those that would be thrown, as they would show this answer."""
        after, events = self.rules.apply(state, answer)
        dice = self.dice(Transition(state, Step(answer, events, prompt.die), after))
        return [die for die in dice if die.thrown]

    def dice_in_hand(self, state: S, prompt: Roll | None) -> Sequence[Die]:
        """Those that are due. They show the first answer, and so say nothing of the roll."""
        return self.dice_for(state, prompt, prompt.answers[0]) if prompt else ()

    def pictures_after(self, state: S, answer: str) -> tuple[Pictogram, ...]:
        """What a roll would bring, or nothing if that takes more rolls to say."""
        picture = picture_of(self.rules.apply(state, answer)[1])
        return (picture,) if picture else ()

    def prospects(self, state: S, dice: Sequence[Die]) -> Sequence[Prospect]:
        """What each face of the last of these would bring, if the others fall as they show."""
        prompt, (*first, last) = self.rules.prompt(state), [die for die in dice if die.thrown]
        if last.pictograms or not isinstance(prompt, Roll):  # its faces are pictures already
            return ()
        found = []
        for answer in prompt.answers:
            *others, die = self.dice_for(state, prompt, answer)
            if [each.face for each in others] == [each.face for each in first]:
                if not (pictures := self.pictures_after(state, answer)):
                    return ()
                found.append(Prospect(die._replace(caption=""), pictures))
        return found

    def tap_pictures(self, state: S, prompt: Ask, answer: str) -> Sequence[Die | Pictogram]:
        """With real dice: one for each of the taps that give this answer."""
        return self.dice_for(state, prompt, answer) if isinstance(prompt, Roll) else ()

    def may_bring(self, state: S, kind: PlayKind) -> bool:
        """Whether this at-bat can still end so."""
        return True

    def cause_of(self, state: S, kind: PlayKind) -> str:
        """What would bring such a play, for the line that says what is at stake."""
        return "an out" if kind is PlayKind.OUT else f"a {kind.replace('-', ' ')}"

    # Its charts and cards

    def rules_on_sign(self, setup: Setup) -> Sequence[RuleInForce]:
        """The house rules that nothing else on the table shows."""
        return setup.rules_in_force

    def make_props(self) -> Props:
        """Called once, before `make_board`."""
        return Props()

    def landmarks(self) -> Mapping[str, QWidget]:
        """Overlays that a lesson may point at: by a name, or by the answer that they give."""
        return {}

    def show_side(self, side: Side) -> None:
        """Lay out whatever is that side's own, before anybody has been asked anything."""

    def show_state(self, state: S) -> None:
        """The table has come to rest here."""

    def show_start(self, transition: Transition[S]) -> None:
        """A step is about to be acted. Nothing of its result may be shown yet."""

    def show_result(self, transition: Transition[S] | None) -> None:
        """The result may now be told, and `show_state` follows. None: there is nothing to show."""

    def show_turn(self, turn: Turn[S] | None, calls: Sequence[Call]) -> None:
        """What people may do now. The turn is None while the table is not waiting for them."""
