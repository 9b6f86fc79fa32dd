"""The diamond: it asks for the plan of each step, and draws it."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Final

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.ai.stakes import Stakes
from engine.core.events import HIT_BASES, Play
from engine.core.game import S
from engine.core.teams import Side
from engine.match import Transition
from ui.kit.theme import enlargement
from ui.table.board.board import Board, GameFacts
from ui.table.board.dice.clearing import cast_as_obstacles, play_as_obstacles
from ui.table.board.dice.tray import ON_SHOW, DiceTray, Room, Surroundings, Throw
from ui.table.board.park.crowd import Crowd, Reaction
from ui.table.board.park.daylight import daylight_in
from ui.table.board.park.effects import RIBBONS, Effects
from ui.table.board.park.fans import fans_of
from ui.table.board.park.layout import park_for
from ui.table.board.park.sprites import Pictures
from ui.table.board.park.troupe import Troupe
from ui.table.board.park.viewfinder import Viewfinder
from ui.table.board.script import Animator, Script
from ui.table.board.source import BoardSource
from ui.table.plan.camera import Filming, film, glide, shot_for
from ui.table.plan.ground import HEIGHT, WIDTH
from ui.table.plan.plan import Plan, Show
from ui.table.plan.plays import plan_of
from ui.table.plan.snapshot import Snapshot
from ui.table.plan.sounds import cues_of
from ui.table.plan.waiting import at_rest, fidgets

SCENE: Final = QRectF(0, 0, WIDTH, HEIGHT)
LIVELY_FOR: Final = 10.0  # seconds that the park stays alive while it waits

_BANNER: Final = QRectF(340, 8, 520, 108)
_NARROWEST: Final = 1090
_TAG_TEXT: Final = 17
_DUSK: Final = 1.2  # seconds that the light takes to change
_SHOWN_BY_OTHERS: Final = (Show.CONFETTI, Show.OVATION, Show.GRAND_SLAM)


def snapshot_of(presenter: BoardSource[S], state: S, facts: GameFacts) -> Snapshot:
    now = state.situation
    batter = None if now.over else presenter.batter(state)
    whim = facts.seed + now.inning + now.outs + (batter.number if batter else 0)
    fielders, pending = presenter.fielders(state), presenter.pending(state)
    squads = [presenter.squad(state, side) for side in Side]
    return Snapshot(
        now.batting,
        now.bases,
        batter,
        fielders,
        squads,
        presenter.look_of,
        pending,
        facts.ending,
        whim,
    )


class Diamond(Board[S]):
    """The ballpark, for any game that is played in one."""

    frame = SCENE

    def __init__(self, presenter: BoardSource[S]) -> None:
        super().__init__(presenter)
        self.tray = DiceTray(self.table, Room(SCENE, _BANNER, SCENE.bottomRight()))
        self._throw: Throw | None = None  # of the step that is being planned
        self.viewfinder = Viewfinder(self.table, presenter.colours)
        self._pictures = Pictures(self.table, self.viewfinder.layer)
        self._overlay = Pictures(self.table)  # for what the camera does not move
        self.troupe, self.crowd = (
            Troupe(self._pictures, presenter.uniforms),
            Crowd(self.table, self.viewfinder.layer),
        )
        self.effects = Effects(
            self._pictures, self._overlay, presenter.colours, presenter.team_names
        )
        self.plan: Plan | None = None  # of the latest step
        self.stakes = Stakes.CALM
        self.life, self.closing_in = Animator(self), Animator(self)  # both run between steps
        self._shown: Snapshot | None = None
        self._banner_room: QRect | None = None
        self.setCacheMode(Board.CacheModeFlag.CacheNone)  # the viewfinder keeps the backdrop
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        self.viewfinder.paint_backdrop(painter)

    def part_seen(self) -> QRectF:
        """A narrow view loses the far ends of the benches. Spare height then goes to the sky."""
        zoom = min(self.width() / _NARROWEST, self.height() / HEIGHT)
        width, height = self.width() / zoom, self.height() / zoom
        return QRectF((WIDTH - width) / 2, HEIGHT - height, width, height)

    def arrange(self, seen: QRectF, density: float) -> None:
        self.troupe.set_lettering(_TAG_TEXT * enlargement(self))
        self.viewfinder.fit(seen, density)
        self._pictures.set_density(density)
        self._overlay.set_density(density)
        self.crowd.set_density(density)
        self._fit_banner()

    def make_room(self, banner: QRect, dice: QRect) -> None:
        self._banner_room = banner
        self._fit_banner()

    def keep_clear(self, button: QRect, overlays: Sequence[QRect]) -> None:
        boxes = (self._banner_room or QRect(), button, *overlays)
        banner, hand, *covered = (self.mapToScene(box).boundingRect() for box in boxes)
        self.tray.make_room(Room(self.sceneRect(), banner, hand.center(), covered))

    def snapshot(self, state: S) -> Snapshot:
        return snapshot_of(self.presenter, state, self.facts)

    def show_state(self, state: S) -> None:
        park, now = park_for(self.facts.seed, self.facts.tier), state.situation
        daylight = daylight_in(now.inning, now.innings)
        if self.viewfinder.set_scene(park, daylight):
            self._pictures.set_wash(QColor(*daylight.value.wash))
            if not self.crowd.fans:
                self.crowd.seat(fans_of(park, self.facts.onlookers))
            self.crowd.set_light(daylight)
        shown = self.snapshot(state)
        if not self._shown or shown != self._shown._replace(tense=False):
            self._cut(shown)

    def show_stakes(self, stakes: Stakes, still: bool = False) -> None:
        self.stakes, closing, waiting = stakes, Script(), Script()
        source, target = self.viewfinder.shot, shot_for(stakes, still)
        if source != target:
            filming = glide(source, target)
            closing.add(filming.seconds, partial(self._follow, filming))
        self.closing_in.abandon()
        self.closing_in.play(closing, 0 if still else 1)
        if self.viewfinder.is_fading:
            waiting.add(_DUSK, self.viewfinder.fade, at=0)
        self.liven(waiting)
        self.crowd.paint_ahead()
        self._let_the_players_wait(waiting, still)
        if self._shown:
            self.tray.rest(cast_as_obstacles(at_rest(self._shown), 0, target), waiting, still)
        self.life.play(waiting, 0 if still else 1)

    def liven(self, script: Script) -> None:
        """Add what goes on while a roll is waited for."""
        if self.stakes is Stakes.CALM:
            script.add(LIVELY_FOR, partial(self.crowd.fidget, LIVELY_FOR), at=0)
        else:
            reaction = Reaction.CLAPPING if self.stakes is Stakes.TENSE else Reaction.HOPING
            self._react(script, reaction, 0, LIVELY_FOR)

    def _let_the_players_wait(self, script: Script, still: bool) -> None:
        if not (before := self._shown):
            return
        self._shown = now = before._replace(tense=self.stakes > Stakes.CALM)
        if still:
            self._cut(now)
        else:
            plan = fidgets(before, now, LIVELY_FOR)
            self.troupe.begin(plan)
            script.add(LIVELY_FOR, partial(self._draw, plan, LIVELY_FOR), at=0)

    def show_dice(self, transition: Transition[S] | None) -> None:
        self.tray.lay(self.presenter.dice(transition) if transition else ())

    def throw(self, transition: Transition[S], script: Script) -> None:
        if dice := self.presenter.dice(transition):
            stakes = Stakes.CALM if script.still else self.stakes
            prospects = self.presenter.prospects(transition.before, dice) if stakes else ()
            if len({prospect.pictures for prospect in prospects}) == 1:  # nothing hangs on it
                prospects = ()
            self._throw = Throw(dice, bool(transition.step.events), stakes, prospects)
            script.moment = self._throw.build_up

    @property
    def prospects_at(self) -> float | None:
        return self._throw.prospects_at if self._throw and self._throw.prospects else None

    def act(self, transition: Transition[S], script: Script) -> None:
        self.closing_in.abandon()
        before = self._shown or self.snapshot(transition.before)
        after = self.snapshot(transition.after)._replace(tense=before.tense)
        seed, events = f"{self.facts.seed}/{self.facts.step}", transition.step.events
        contact, comeback = self.presenter.contact(transition), self.facts.comeback
        self.plan = plan = plan_of(before, events, after, seed, script.moment, comeback, contact)
        if not script.still:
            self.troupe.begin(plan)
        self.life.finish()
        self.crowd.hold_painting()
        self.viewfinder.fade(1)
        script.moment = plan.moment
        script.sounds += cues_of(plan)
        if events or transition.step.die:  # what it says is old news
            script.call(self.banner.hide, at=0)
        if script.still:
            self._cut_to(after, plan, script)
            self._add_dice(transition, plan, Filming([self.viewfinder.shot]), script)
            return
        self._shown = after
        script.throughout(plan.seconds, partial(self.troupe.show, plan))
        plays = [event for event in events if isinstance(event, Play)]
        filming = film(plan, self.viewfinder.shot, has_play=bool(plays))
        if filming.seconds:
            script.add(filming.seconds, partial(self._follow, filming), at=0)
        self._add_dice(transition, plan, filming, script)
        self._add_effects(plan, script)
        self._add_crowd(plan, plays, before, script)

    def run_times(self) -> Sequence[float]:
        return self.plan.runs if self.plan else ()

    def celebrate(self, script: Script) -> None:
        """The plan has seen to it."""

    def _add_dice(
        self, transition: Transition[S], plan: Plan, filming: Filming, script: Script
    ) -> None:
        throw, self._throw = self._throw, None
        if throw:
            play = play_as_obstacles(plan, filming, throw.build_up, plan.moment + ON_SHOW)
            decided = min([plan.moment, *plan.runs])  # a run may be in before the batter is safe
            luck = Random(f"{self.facts.seed}/{self.facts.step}/dice")
            cast = cast_as_obstacles(plan, 0, filming.at(0))
            self.tray.throw(throw, script, Surroundings(cast, play, decided), luck)

    def _add_effects(self, plan: Plan, script: Script) -> None:
        signs = [effect for effect in plan.effects if effect.show not in _SHOWN_BY_OTHERS]
        for effect, motion in zip(signs, self.effects.motions(signs), strict=True):
            script.add(effect.seconds, motion, at=effect.start)
        for effect in plan.effects:
            if effect.show is Show.CONFETTI:
                script.add(effect.seconds, self.confetti.burst, at=effect.start)

    def _add_crowd(
        self, plan: Plan, plays: Sequence[Play], before: Snapshot, script: Script
    ) -> None:
        """It cheers runs, claps hits, and groans at an out that wastes a chance."""
        start, end = plan.moment, min(plan.moment + 1.4, plan.seconds)
        if ovations := [effect for effect in plan.effects if effect.show is Show.OVATION]:
            start = min(effect.start for effect in ovations)
            end = max(end, *(effect.start + effect.seconds for effect in ovations))
            self._react(script, Reaction.CHEERING, start, end - start)
        elif any(play.kind in HIT_BASES for play in plays):
            self._react(script, Reaction.CLAPPING, start, end - start)
        elif any(move.out for play in plays for move in play.moves) and (
            any(before.bases) or self.stakes > Stakes.CALM
        ):
            self._react(script, Reaction.GROANING, start, end - start)

    def _react(self, script: Script, reaction: Reaction, start: float, seconds: float) -> None:
        script.add(seconds, partial(self.crowd.react, reaction, seconds), at=start)

    def _follow(self, filming: Filming, t: float) -> None:
        shot = filming.at(t * filming.seconds)
        self.viewfinder.aim(shot)
        self.crowd.set_smooth(shot.zoom != 1)

    def _fit_banner(self) -> None:
        room = self.mapToScene(self._banner_room).boundingRect() if self._banner_room else _BANNER
        self.banner.fit(room, enlargement(self))

    def _cut_to(self, after: Snapshot, plan: Plan, script: Script) -> None:
        """With reduced motion nothing moves, but the ribbons are still shown."""
        script.call(partial(self._cut, after), at=plan.moment)
        ribbons = [effect for effect in plan.effects if effect.show in RIBBONS]
        for effect, motion in zip(ribbons, self.effects.motions(ribbons), strict=True):
            script.call(partial(motion, 0.5), at=effect.start)
            script.call(partial(motion, 1), at=effect.start + effect.seconds)
        script.wait_until(plan.seconds)

    def _draw(self, plan: Plan, seconds: float, t: float) -> None:
        self.troupe.show(plan, t * seconds)

    def _cut(self, now: Snapshot) -> None:
        self._shown = now
        self.troupe.cut_to(at_rest(now))
