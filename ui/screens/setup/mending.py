"""The one way to mend a person's name, and the question that it may lead to."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from engine.core.names import isolated
from engine.errors import SandlotError
from engine.record_book.careers import Person
from saves.people import NameTaken, PeopleStore
from ui.kit import dialogs

Answers = Mapping[str, Callable[[], object]]


def mend_name(
    parent: QWidget,
    store: PeopleStore,
    person: Person,
    name: str,
    done: Callable[[Person], object],
    other_answers: Answers | None = None,
) -> None:
    """Rename them or, if the name is somebody else's, offer a merge. `done` gets the result."""
    try:
        store.rename(person.id, name)
    except NameTaken as taken:
        offer_merge(parent, store, person, taken.owner, done, other_answers)
    else:
        done(replace(person, name=name))


def offer_merge(
    parent: QWidget,
    store: PeopleStore,
    person: Person,
    into: Person,
    done: Callable[[Person], object],
    other_answers: Answers | None = None,
) -> None:
    def merge() -> None:
        store.merge(person, into)
        done(into)

    old, new, others = isolated(person.name), isolated(into.name), dict(other_answers or {})
    try:
        store.check_merge(person, into)
    except SandlotError as error:
        if not others:
            raise
        dialogs.ask(parent, f"There is already somebody called {new}.", str(error), others)
        return
    detail = (
        f"If they are, all of {old}’s games, teams and trophies become {new}’s. "
        "A merge can be taken back, under File › Deleted things."
    )
    dialogs.ask(parent, f"Are {old} and {new} one person?", detail, {"Merge": merge, **others})
