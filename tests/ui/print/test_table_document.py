from engine.scoring.box_score import Table
from tests.systems import open_pdf
from ui.print.pages import Paper, write_pdf
from ui.print.table_document import TableDocument


def texts(tmp_path, *tables):
    write_pdf(TableDocument("Record book", tables, Paper.A4), tmp_path / "book.pdf")
    with open_pdf(tmp_path / "book.pdf") as pdf:
        assert all(char["x1"] < page.width - 24 for page in pdf.pages for char in page.chars)
        return [page.extract_text() for page in pdf.pages]


def test_rows_run_on_under_a_repeated_header(qapp, tmp_path):
    rows = [[f"Player {n}", str(n)] for n in range(120)]
    pages = texts(tmp_path, Table(["Name", "Wins"], rows))
    assert len(pages) == 3
    assert all(page.startswith("Record book\nName Wins\n") for page in pages)
    lines = [line for page in pages for line in page.splitlines() if line.startswith("Player")]
    assert lines == [" ".join(row) for row in rows]


def test_wide_tables_lose_no_figure_and_long_cells_wrap(qapp, tmp_path):
    figures = [str(1000 + n) for n in range(22)]
    people = [f"Somebody{n}" for n in range(30)]
    wide = Table(["Name", *"ABCDEFGHIJKLMNOPQRSTUV"], [["Mia", *figures]])
    (page,) = texts(tmp_path, wide, Table(["Inning", "Side"], [["1", " ".join(people)]]))
    assert {*figures, *people} <= set(page.split())


def test_nothing_to_list_is_still_a_page(qapp, tmp_path):
    assert texts(tmp_path, Table(["Name"], []))[0].startswith("Record book\nName")


def test_words_stand_clear_of_the_figures_before_them(qapp, tmp_path):
    table = Table(["Club", "Pct", "Streak"], [["Reds", ".500", "Won 2"]])
    write_pdf(TableDocument("Standings", [table]), tmp_path / "table.pdf")
    with open_pdf(tmp_path / "table.pdf") as pdf:
        words = {word["text"]: word for word in pdf.pages[0].extract_words()}
    assert words["Won"]["x0"] - words[".500"]["x1"] > 20
