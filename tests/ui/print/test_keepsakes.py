from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtWidgets import QProgressDialog

from engine.competition.competition import Competition, Entrant, Format
from engine.core.game import Level
from engine.errors import SandlotError
from engine.family import FAMILY_TEAMS, FamilyTeam
from engine.games.what_about.setup import WhatAboutOptions, WhatAboutTeam
from saves.competitions import CompetitionStore
from saves.documents import Document, DocumentStore
from saves.people import PeopleStore
from saves.running import simulate
from tests.engine.record_book.family import AWAY_WIN, HOME_WIN, short_game
from tests.saves.family import welcomed
from tests.support import play
from tests.ui.driver import click, dialog
from tests.ui.screens.record_book.test_record_book_screen import open_shelf
from ui.print.bound_scorebook import BoundScorebook
from ui.print.keepsakes import print_competition
from ui.print.pages import Paper
from ui.print.scorebook_contents import competition_contents, year_contents
from ui.screens.competitions.opening import open_competition

NAMES = ("Foxes", "Owls", "Bears", "Bees")
FORMATS = {
    "series": (2, Format(best_of=(3,))),
    "cup": (4, Format()),
    "season": (4, Format(rounds=6)),
}


def competition(window, kind, played=True):
    teams, format = FORMATS[kind]
    entrants = tuple(
        Entrant(team=WhatAboutTeam(name=n), computer=Level.REGULAR) for n in NAMES[:teams]
    )
    store = CompetitionStore(window.database)
    options = WhatAboutOptions(innings=1)
    saved = store.create(
        Competition(
            game="wab-basic",
            name="Summer",
            options=options,
            entrants=entrants,
            format=format,
            seed=4,
        )
    )
    if played:
        list(simulate(store, saved.id))
    return store.load(saved.id)


def keep(window, steps, day):
    match = short_game(steps)
    match.timeline.day = day
    window.games.save(welcomed(match))


@pytest.mark.parametrize("kind", FORMATS)
def test_a_competitions_scorebook_leads_to_every_game(window, tmp_path, kind):
    saved = competition(window, kind)
    click(open_competition(window, saved.id), "Scorebook…")
    preview = dialog(window)
    preview.choice.styles.setCurrentIndex(kind == "season")
    preview.save_pdf(tmp_path / "book.pdf")
    pdf, state = PdfReader(tmp_path / "book.pdf"), saved.state

    def text(page):
        return " ".join(pdf.pages[page].extract_text().split())

    cover, standings, contents, totals, *games = (
        (each.title, pdf.get_destination_page_number(each)) for each in pdf.outline
    )
    assert (cover, standings) == (("Cover", 0), ("Standings", 1))
    assert totals[0] == "Batting and pitching" and f"{NAMES[state.order[0]]} batting" in text(
        totals[1]
    )
    assert "Summer" in text(0) and NAMES[state.champion] in text(0)
    assert all(name in text(1) for name in saved.competition.names)
    listed = " ".join(map(text, range(contents[1], games[0][1])))
    links = [link.get_object() for page in pdf.pages for link in page.annotations or ()]
    for (title, page), fixture, link in zip(games, state.fixtures.values(), links, strict=True):
        (away, home), runs = fixture.teams, state.results[fixture.number].runs
        score = f"{NAMES[away]} {runs[0]}, {NAMES[home]} {runs[1]}"
        assert title.endswith(f"{fixture.name}: {score}") and f"{score} {page + 1}" in listed
        assert link["/Dest"][0] == pdf.pages[page].indirect_reference
        if page < 7:
            assert f"Summer: {fixture.name}" in text(page)
            assert f"Page {page + 1} of {len(pdf.pages)}" in text(page)


def test_one_teams_games_can_be_had_alone(window):
    saved = competition(window, "cup")
    contents = competition_contents(window.database, saved, saved.state.champion)
    assert [chapter.name[:4] for chapter in contents.chapters] == ["Semi", "Fina"]


def test_there_is_no_scorebook_of_no_games(window):
    with pytest.raises(SandlotError, match="needs a finished game"):
        print_competition(window, window, competition(window, "cup", played=False))


def test_making_a_scorebook_reports_progress_and_can_be_cancelled(window, tmp_path, monkeypatch):
    saved, shares = competition(window, "cup"), []
    BoundScorebook(competition_contents(window.database, saved), Paper.A4, progress=shares.append)
    assert shares == [0, 1 / 3, 2 / 3]
    print_competition(window, window, saved)
    preview = dialog(window)
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda bar: bar.value() > 400)
    preview.save_pdf(tmp_path / "book.pdf")
    assert preview.message.text() == "Cancelled" and not (tmp_path / "book.pdf").exists()
    preview.choice.styles.setCurrentIndex(1)
    assert preview.view.document is None and not preview.save_button.isEnabled()


def test_a_persons_year_has_that_years_games_and_their_milestones(window, read):
    for steps, day in (
        (AWAY_WIN, date(2024, 6, 1)),
        (HOME_WIN, date(2025, 1, 2)),
        (AWAY_WIN, date(2025, 7, 4)),
    ):
        keep(window, steps, day)
    click(open_shelf(window, "Dad"), "Year’s scorebook…")
    cover, contents, *sheets = (page.extract_text() for page in read(dialog(window).view.document))
    assert "Dad’s 2025" in cover and "Won 1, lost 1" in cover
    assert "2 Jan 2025 Reds 0, Blues 1 3" in contents and "4 Jul 2025 Reds 1, Blues 0 5" in contents
    assert ["first home run" in sheet for sheet in sheets] == [True, True, False, False]
    dialog(window).volume.setCurrentText("2024")
    assert dialog(window).view.document.page_count == 4


def test_a_persons_year_names_the_competition_of_each_game(window):
    PeopleStore(window.database).welcome(["Mia"])
    store = CompetitionStore(window.database)
    saved = competition(window, "series", played=False)
    game = store.begin(saved, saved.next_game, short_game(""))
    play(game.match.timeline, AWAY_WIN)
    window.games.save(game)
    mia = PeopleStore(window.database).named(["Mia"])["Mia"]
    (chapter,) = year_contents(window.database, mia, date.today().year).chapters
    assert chapter.name == chapter.load().competition == "Summer: Game 1 of 3"


def test_a_persons_card_is_the_size_of_a_real_one_with_the_record_on_the_back(window, read):
    for steps, year in ((AWAY_WIN, 2024), (AWAY_WIN, 2025), (HOME_WIN, 2025)):
        keep(window, steps, date(year, 6, 1))
    DocumentStore(window.database, FAMILY_TEAMS).save(
        Document(FamilyTeam(name="Foxes", players=("Mia",)))
    )
    click(open_shelf(window, "Mia"), "Baseball card…")
    (page,) = read(dialog(window).view.document)
    outline = max(page.rects, key=lambda rect: rect["width"])
    assert (outline["width"], outline["height"]) == pytest.approx((2 * 2.5 * 72, 3.5 * 72), abs=0.5)
    front, back = (
        page.crop((x, outline["top"], x + 180, outline["bottom"])).extract_text()
        for x in (outline["x0"], outline["x0"] + 180)
    )
    assert front.split() == ["2025", "Fo", "Mia", "Foxes"]
    for line in (
        "2024 1 0 4 1 1 1 .250",
        "2025 1 1 7 1 1 1 .143",
        "Career 2 1 11 2 2 2 .182",
        "Won 2 games in a row",
    ):
        assert line in back


def test_somebody_with_no_games_has_a_card_and_no_scorebook(window, read):
    PeopleStore(window.database).add("Gran")
    book = open_shelf(window, "Gran")
    click(book, "Baseball card…")
    assert "A rookie" in read(dialog(window).view.document)[0].extract_text()
    dialog(window).reject()
    click(book, "Year’s scorebook…")
    assert "Gran has none yet" in dialog(window).text()
