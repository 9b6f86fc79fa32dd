"""Asking, once, what a file does not show."""

from collections.abc import Callable

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from engine.games.commons.collection.answers import Answer, Answers, Chosen, question_key
from engine.games.commons.collection.card_files import CardFile
from ui.kit.dialogs import Dialog
from ui.kit.widgets import Button, column, label, literal, shortened


class FileQuestions(Dialog):
    """Each of a file's questions, with nothing chosen beforehand."""

    def __init__(
        self, parent: QWidget, file: CardFile, done: Callable[[CardFile, Answers], object]
    ) -> None:
        super().__init__(parent, f"About {file.name}")
        self._file, self._done = file, done
        self._groups = [QButtonGroup(self) for _ in file.questions]
        self.go_on = Button("Read the file", self._finish, primary=True)
        self.go_on.setEnabled(False)
        parts = []
        for question, group in zip(file.questions, self._groups, strict=True):
            for place, choice in enumerate(question.choices):
                button = QRadioButton(literal(shortened(choice.label, 70)))
                button.setAccessibleDescription(question.text)
                group.addButton(button, place)
            group.buttonToggled.connect(self._check)
            parts.append(
                column(label(question.text, "strong", wrap=True), *group.buttons(), spacing=4)
            )
        note = label("Your answers are remembered.", "faded")
        self.lay_out(*parts, self.cancel_or(self.go_on, note), spacing=14)
        self.setMinimumWidth(560)

    def _check(self) -> None:
        self.go_on.setEnabled(all(group.checkedButton() for group in self._groups))

    def _finish(self) -> None:
        file = self._file
        answers: dict[str, Answer] = {}
        for question, group in zip(file.questions, self._groups, strict=True):
            choice = question.choices[group.checkedId()]
            answers[question_key(file, question)] = Chosen(choice.key)
            file = file.answered(question, choice)
        self.accept()
        self._done(file, answers)
