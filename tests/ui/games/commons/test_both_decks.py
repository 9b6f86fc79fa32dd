from engine.core.teams import AWAY, HOME
from tests.engine.games.commons.plain_cards import HOMER, OUT, SINGLE, new_game
from tests.ui.driver import click, dialog, sit_down


def test_a_person_can_see_every_card_and_where_it_is(window):
    table = sit_down(
        window,
        "commons",
        "skip " + HOMER + OUT + SINGLE + "out-card challenge",
        setup=new_game().setup,
    )
    click(table, "See both decks")
    away, home = dialog(window).sides[AWAY], dialog(window).sides[HOME]
    batters = [row[:2] for row in away.batters.table.rows]
    assert (len(batters), batters[0]) == (50, ["1st", "Away Batter 4"])
    assert [where for where, _ in batters[-3:]] == ["Gone", "Discard", "On base"]
    assert away.batters.table.rows[0][2:] == ["5", "R", "17%", "17%", "17%", "17%", "50%"]
    pitchers = [row[:2] for row in home.pitchers.table.rows]
    assert pitchers[:2] == [["Pitching", "Home Pitcher 2"], ["1st", "Home Pitcher 3"]]
    assert pitchers[-1] == ["Used", "Home Pitcher 1"]
    assert "2 Out," in home.gods.text() and "1 Challenge" in away.gods.text()
