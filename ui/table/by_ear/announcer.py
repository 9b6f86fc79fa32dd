"""Calls the game aloud: by the announcer's voice if that is on, or else through a screen reader."""

from typing import Final, Generic

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer

from engine.core.events import GameOver, HalfOver, Note, Play
from engine.core.game import S
from engine.core.names import isolated
from engine.core.prompts import Roll
from engine.core.teams import Side
from engine.match import Transition
from engine.scoring.commentary import Comment, half_name
from engine.scoring.log import telling_of
from engine.scoring.spoken import OUTS, bases_words, count_words, score_words, sentences
from ui.kit import screen_reader
from ui.settings import PACE, Settings
from ui.sound.voice import announcing, speak, voice
from ui.table.overlays.controls import Controls
from ui.table.overlays.notices import Guide
from ui.table.overlays.pad import QUESTION
from ui.table.play.actions import TableActions
from ui.table.play.session import Phase, Session
from ui.table.stage import Stage

_RETRY_MS: Final = 300


def needs_time(settings: Settings) -> bool:
    """Whether the next move that makes itself should let the sentence end. Not at speed."""
    return announcing(settings.now) and PACE[settings.now.speed] >= 1 and voice().speaking


class Announcer(QObject, Generic[S]):
    """Says each result as the stage tells it, and how things stand when it is asked."""

    def __init__(self, stage: Stage[S], settings: Settings) -> None:
        super().__init__(stage)
        self._stage, self._settings = stage, settings
        self._score_owed = False  # until the last runner has crossed the plate
        self._stakes_said = ""
        stage.told.connect(self._tell_result)
        stage.counted.connect(self._tell_score)
        stage.at_stake.judged.connect(self._tell_stakes)

    @property
    def heard(self) -> bool:
        return announcing(self._settings.now) or screen_reader.listening()

    def say(self, words: str, cut_in: bool = True) -> None:
        if self._stage.isVisible():
            speak(words, self._settings.now, cut_in)

    def report(self, words: str) -> None:
        """It was asked for, so it is spoken even while the announcer is off."""
        if self.heard:
            self.say(words)
        elif not self._settings.now.muted:
            voice().say(words, self._settings.now)

    def score(self) -> str:
        """As the scoreboard has it, even in the middle of a play."""
        stage, shown = self._stage, self._stage.scoreboard
        now = replace(stage.state.situation, runs=shown.runs)
        when = "Final" if shown.final else half_name(shown.inning, shown.batting)
        return sentences(score_words(stage.presenter.team_names, now, shown.leaderboard), when)

    def count_and_bases(self) -> str:
        state = self._stage.state
        count = self._stage.presenter.count(state)
        words = count_words(*count).capitalize() if count else ""
        now, at_stake = state.situation, self._stage.at_stake.line.text()
        return sentences(words, OUTS[now.outs], bases_words(now), at_stake)

    def batter_and_pitcher(self) -> str:
        return sentences(*self._stage.presenter.matchup_words(self._stage.state))

    def cards(self) -> str:
        return sentences(*self._stage.presenter.card_words(self._stage.state))

    def last_play(self) -> str:
        """With its reason, and then the latest thing that has happened since."""
        halves, latest = self._stage.book.halves[-2:], self._stage.board.banner.comment
        plays = [event for half in halves for _, event in half.events if isinstance(event, Play)]
        if not plays:
            return sentences(*latest)
        play = telling_of(self._stage.book, plays[-1])
        if self._stage.latest is plays[-1]:  # the banner may add how the half ended
            return sentences(*latest)
        return sentences(*play, f"Since then: {latest.headline}", latest.story, latest.reason)

    def _score(self, state: S) -> str:
        board = self._stage.timeline.game.leaderboard(state)
        return score_words(self._stage.presenter.team_names, state.situation, board)

    def _tell_result(self, transition: Transition[S], comment: Comment | None) -> None:
        if not (comment and self.heard):
            return
        events, before, now = transition.step.events, transition.before.situation, transition.after
        # The reason is left for the asking, as are the odds after a die that settles nothing.
        rolls_on = isinstance(self._stage.timeline.rules.prompt(now), Roll)
        unsettled = transition.step.die and rolls_on and not events
        parts = [comment.headline, "" if unsettled else comment.story]
        if not transition.step.die and any(isinstance(event, Note) for event in events):
            parts.append(comment.reason)
        ends = any(isinstance(event, HalfOver | GameOver) for event in events)
        if not ends and now.situation.outs > before.outs:
            parts.append(OUTS[now.situation.outs])
        self._score_owed = self._stage.runs_to_come > 0
        if not self._score_owed and (ends or now.situation.runs != before.runs):
            parts.append(self._score(now))
        self.say(sentences(*parts))

    def _tell_stakes(self) -> None:
        """Only when they are news."""
        words, before = self._stage.at_stake.line.text(), self._stakes_said
        self._stakes_said = words
        if words and words != before and self.heard:
            self.say(sentences(words), cut_in=False)

    def _tell_score(self, transition: Transition[S], ending: str) -> None:
        if self._score_owed:
            self._score_owed = False
            self.say(sentences(ending, self._score(transition.after)), cut_in=False)


class TableAnnouncer(Announcer[S]):
    """It also says whose turn it is, what they may do, and the guided inning's lessons."""

    def __init__(
        self,
        session: Session[S],
        stage: Stage[S],
        act: TableActions[S],
        controls: Controls[S],
        guide: Guide[S],
        settings: Settings,
    ) -> None:
        super().__init__(stage, settings)
        self._session, self._act, self._controls, self._guide = session, act, controls, guide
        self._lessons: set[str] = set()  # those that have been read out
        self._calls: dict[tuple[Side, str], list[str]] = {}  # by topic, as they were last open
        self._asked: object = None
        self._scene = QTimer(self, singleShot=True)
        self._scene.timeout.connect(self._set_the_scene)
        session.jumped.connect(self.set_the_scene)
        stage.board.said.connect(self.say)
        voice().fell_silent.connect(session.wake)

    def set_the_scene(self) -> None:
        """On coming to the table, or after an undo. It follows what is said of the new focus."""
        self._scene.start(0)

    def begin_lessons(self) -> None:
        self._lessons.clear()
        self._scene.start(0)

    def ask_again(self) -> None:
        self.say(self.whose_turn(briefly=True))

    def follow(self) -> None:
        session = self._session
        if session.paused or session.phase is Phase.ACTING or self._scene.isActive():
            return
        lesson = self._guide.words.text()
        if self.heard and lesson and lesson not in self._lessons:
            self._lessons.add(lesson)
            self.say(lesson, cut_in=False)
        if self.heard:
            QTimer.singleShot(0, self, self._ask)  # by then a press may have answered already

    def _ask(self) -> None:
        session = self._session
        turn = session.turn, len(session.timeline.steps)
        if session.phase is Phase.WAITING and turn != self._asked:
            self._asked = turn
            self.say(self.whose_turn(briefly=True), cut_in=False)

    def whose_turn(self, briefly: bool = False) -> str:
        """Briefly, the optional calls are named only when they are new, or are being waited for."""
        session, controls = self._session, self._controls
        waiting, due = session.phase is Phase.WAITING, session.turn.due
        calls, faces = self._act.calls, controls.pad.faces
        parts, optional = [controls.instruction.text(), QUESTION if faces else ""], []
        numbered = [call for call in calls if call.awaited and call.offer.key]
        parts += [f"{call.offer.key}: {call.offer.label}" for call in numbered]
        for _, prompt in session.turn.choices if waiting else ():
            offers = [c.offer for c in calls if c.prompt == prompt and c not in numbered]
            names = list(dict.fromkeys(offer.menu or offer.label for offer in offers))
            if names and prompt is due:
                parts.append(f"Choose from: {', '.join(names)}")
            elif names != self._calls.get((prompt.side, prompt.topic)) or not (due and briefly):
                optional += names
            self._calls[prompt.side, prompt.topic] = names
        if optional:
            parts.append(f"You may: {', '.join(optional)}")
        if not briefly:
            if faces:
                parts.append(f"Type the face: {', '.join(face.words for face in faces)}")
            if waiting and session.turn.choices:
                parts.append("M lists the calls")
            parts.append(f"Space: {controls.primary.words}")
        return sentences(*parts)

    def _set_the_scene(self) -> None:
        if not self.heard or self._session.timeline.finished:
            return
        if not (self._stage.isActiveWindow() or announcing(self._settings.now)):
            self._scene.start(_RETRY_MS)  # a screen reader attends only to the window in front
            return
        if self._session.timeline.steps:
            self.say(f"{self.score()} {self.count_and_bases()}")
        else:
            self.say(f"Play ball! {' at '.join(map(isolated, self._stage.presenter.team_names))}.")
        self._asked = None
        self.follow()
