"""Puzzles, put into words for a page that has no table beside it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any

from PySide6.QtWidgets import QWidget

from engine.core.dice import new_seed
from engine.core.game import Progress, S
from engine.core.prompts import Choice
from engine.games import course_for
from engine.practice.course import Course
from engine.practice.matches import PuzzleMatch
from engine.practice.puzzles import Puzzle, make_puzzles
from engine.practice.wording import scene_words
from engine.scoring.scorebook import Scorebook
from ui.kit import dialogs
from ui.kit.waiting import wait_for
from ui.print.print_dialog import PrintDialog
from ui.print.puzzle_sheet import PUZZLES_A_PAGE, PaperPuzzle, PuzzleSheet
from ui.screens.practice.puzzle_table import name_of_call
from ui.table.listing import Listings


def print_puzzles(parent: QWidget, listings: Listings, key: str) -> None:
    """Six new ones, from easy to hard."""
    course = course_for(key)

    def make(progress: Progress) -> list[Puzzle[Any]]:
        return list(islice(make_puzzles(course, new_seed(), progress), PUZZLES_A_PAGE))

    def preview(puzzles: Sequence[Puzzle[Any]]) -> None:
        in_order = sorted(puzzles, key=lambda puzzle: puzzle.level)
        worded = [on_paper(course, listings, puzzle) for puzzle in in_order]
        dialogs.show(PrintDialog(partial(PuzzleSheet, course.game.title, worded), parent))

    wait_for(parent, "Making puzzles…", make, preview)


def on_paper(course: Course[S], listings: Listings, puzzle: Puzzle[S]) -> PaperPuzzle:
    timeline, side = PuzzleMatch(puzzle).timeline, puzzle.side
    presenter = listings[puzzle.game.key].presenter_for(timeline, Scorebook.of(timeline), {})
    state, prompt = timeline.state, timeline.prompt
    assert isinstance(prompt, Choice)
    names = {answer: name_of_call(presenter, state, answer) for answer in prompt.answers}
    job = "at bat" if side is state.situation.batting else "in the field"
    return PaperPuzzle(
        situation=state.situation,
        level=puzzle.level,
        scene=scene_words(state.situation, side),
        facts=(
            f"You are {job}. {course.play_words(timeline.rules, state)}",
            f"You have {course.held(state, side)}.",
            f"They have {course.held(state, side.other)}.",
        ),
        choices=tuple(names.values()),
        chances=tuple((names[call.answer], call.chance) for call in puzzle.calls),
        reason=puzzle.calls[0].reason,
    )
