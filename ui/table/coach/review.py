"""After the game: people's own calls, and then the graph, the turning points, luck and the dice."""

from collections.abc import Callable
from functools import partial
from html import escape
from itertools import pairwise
from typing import Final, Generic

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtWidgets import QProgressBar, QTextBrowser, QWidget

from engine.ai.dice_tally import DieTally
from engine.ai.own_calls import own_calls
from engine.ai.review import Review, review
from engine.core.events import Play
from engine.core.game import Progress, S
from engine.core.names import isolated
from engine.core.teams import Side
from engine.core.timeline import Timeline
from engine.record_book.story import turning_moments
from engine.scoring.box_score import Table
from engine.scoring.commentary import describe, half_name
from engine.scoring.lines import percent
from engine.scoring.scorebook import Scorebook
from ui.kit.tables import table_html
from ui.kit.widgets import Button, clear, column, holder, label, row, scrolling
from ui.table.coach.call_card import CallCard
from ui.table.coach.graph import GraphView, WinGraph
from ui.table.coach.wording import POINT
from ui.table.listing import Listings
from ui.threads import Job

MOST_FACES: Final = 10
MOST_ACROSS: Final = 6  # more faces than this go down the page
_LUCK: Final = "Luck is how much better, or worse, a side’s rolls came out than average ones."


def reviewer(timeline: Timeline[S]) -> Callable[[Progress], Review | None]:
    """The work of reviewing a game as it stands now, to be done on any thread."""
    steps, states = list(timeline.steps), list(timeline.states())
    make, rules, names = timeline.game.evaluator, timeline.rules, timeline.setup.team_names

    def work(progress: Progress) -> Review | None:
        evaluator = make and make(rules, lambda share: progress(share / 2))
        if not evaluator:
            return None
        return review(
            rules, evaluator, steps, states, names, lambda share: progress(0.5 + share / 2)
        )

    return work


class ReviewPage(QWidget, Generic[S]):
    """The result screen's page on how the game was won and lost."""

    watch = Signal(int)  # the index of a step that somebody wants to see
    try_again = Signal(int, int)  # that of a call's step, and how many calls it had declined

    def __init__(self, timeline: Timeline[S], listings: Listings) -> None:
        super().__init__()
        self._timeline, self._book = timeline, Scorebook.of(timeline)
        self._presenter = listings[timeline.game.key].presenter_for(
            timeline, Scorebook.of(timeline, 0), {}
        )
        self._names = timeline.setup.team_names
        self.review: Review | None = None
        self.cards: list[CallCard] = []
        bar = QProgressBar(format="Going over the game…")
        self._layout = column(bar, None)
        self.setLayout(self._layout)
        Job(self, reviewer(timeline), self._show, lambda share: bar.setValue(round(100 * share)))

    def _show(self, found: Review | None) -> None:
        clear(self._layout)
        if found is None:
            return
        self.review = found
        plays = [n for half in self._book.halves for n, e in half.events if isinstance(e, Play)]
        self.graph = GraphView(WinGraph(found, self._book, self._presenter.colours), plays)
        self.graph.picked.connect(self._describe)
        self.graph.opened.connect(self.watch)
        self.caption = label("Click the graph to see a play.", wrap=True)
        self._watch = Button("Watch this play", lambda: self.watch.emit(self.graph.step))
        self._watch.setEnabled(False)
        self.report = self._pane("Turning points, luck and the dice", self._story(found))
        whole_game = column((self.graph, 4), row((self.caption, 1), self._watch), (self.report, 5))
        own = self._own_calls(found)
        self._layout.addLayout(row(*[(own, 1)] if own else [], (whole_game, 1), spacing=16), 1)
        for before, after in pairwise(
            [*(card.try_again for card in self.cards), self.graph, self._watch, self.report]
        ):
            QWidget.setTabOrder(before, after)

    def _own_calls(self, found: Review) -> QWidget | None:
        """None if no person made a call that mattered."""
        lines = column(margin=(0, 0, 8, 0))
        best, worst = own_calls(self._timeline, found)
        for heading, calls in (("Your best calls", best), ("Calls that cost you", worst)):
            if calls:
                lines.addWidget(label(heading, "heading"))
            for own in calls:
                again = partial(self.try_again.emit, own.call.step, own.call.passes)
                self.cards.append(CallCard(self._presenter, own, again))
                lines.addWidget(self.cards[-1])
        if not self.cards:
            return None
        if not worst:
            lines.addWidget(label("None of your calls was clearly wrong.", "strong", wrap=True))
        lines.addWidget(label(POINT, "faded", wrap=True))
        lines.addStretch()
        return scrolling(holder(lines))

    def _pane(self, name: str, html: str) -> QTextBrowser:
        pane = QTextBrowser(openLinks=False)
        pane.setAccessibleName(name)
        pane.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        pane.setHtml(html)
        pane.anchorClicked.connect(self._follow)
        return pane

    def _follow(self, link: QUrl) -> None:
        self.graph.pick(int(link.path()))

    def _describe(self, step: int) -> None:
        assert self.review
        now = self._timeline.states()[step].situation
        comments = [describe(event, self._names) for event in self._timeline.steps[step].events]
        words = " ".join(comment.story or comment.headline for comment in comments)
        home = isolated(self._names[1])
        chance = f"{home} now {percent(self.review.chances[step + 1])} to win."
        self.caption.setText(f"{half_name(now.inning, now.batting)}. {words} {chance}")
        self._watch.setEnabled(True)

    def _story(self, found: Review) -> str:
        parts = ["<h3>Turning points</h3><ol>"]
        moments = turning_moments(self._timeline, found)
        for point, moment in zip(found.turning_points, moments, strict=True):
            words = f"{moment.words}{point.aside} {moment.note}."
            parts.append(f"<li>{self._link(point.step)} {escape(words)}</li>")
        flicked = any(account.touch for account in found.accounts)
        header = ["Points of win chance", "Luck", *["Flicks"] * flicked, "Cost of choices"]
        rows = [
            [name, *(f"{100 * x:+.1f}" for x in (a.luck, *[a.touch] * flicked, 0 - a.cost))]
            for name, a in zip(self._names, found.accounts, strict=True)
        ]
        luck = f"<p>{escape(found.luck_in_words(self._names))} {_LUCK}</p>"
        parts.append(f"</ol><h3>Luck and choices ({found.accuracy})</h3>{luck}")
        parts.append(table_html(Table(header, rows)))
        parts += ["<h3>Were the dice fair?</h3>", *map(self._die, found.dice)] if found.dice else []
        return "".join(parts)

    def _link(self, step: int) -> str:
        now = self._timeline.states()[step].situation
        return f'<a href="{step}">{half_name(now.inning, now.batting)}</a>.'

    def _die(self, tally: DieTally) -> str:
        size = -(-len(tally.faces) // MOST_FACES)  # a d100 is shown by tens
        groups = [tally.faces[n : n + size] for n in range(0, len(tally.faces), size)]
        names = ["–".join(dict.fromkeys((group[0].name, group[-1].name))) for group in groups]
        rolled = [str(sum(face.rolled for face in group)) for group in groups]
        expected = [f"{sum(face.expected for face in group):.1f}" for group in groups]
        lines = [["", *names], ["Rolled", *rolled], ["Expected", *expected]]
        if len(names) > MOST_ACROSS:
            lines = [list(line) for line in zip(*lines, strict=True)]
        die = tally.die if tally.die[-1].isdigit() else f"{tally.die} die"
        title = escape(f"{isolated(self._names[Side(tally.side)])}, {die}.")
        return f"<p><b>{title}</b> {tally.verdict}</p>{table_html(Table(lines[0], lines[1:]), 24)}"
