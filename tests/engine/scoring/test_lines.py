from engine.scoring.lines import DASH, BattingLine, PitchingLine, average_text, era_text


def test_babe_ruths_1920():
    ruth = BattingLine(
        at_bats=457, hits=172, doubles=36, triples=9, home_runs=54, walks=150, hit_by_pitch=3
    )
    assert ruth.total_bases == 388
    figures = ruth.average, ruth.on_base, ruth.slugging
    assert list(map(average_text, figures)) == [".376", ".533", ".849"]


def test_a_sacrifice_fly_lowers_on_base_and_leaves_the_average():
    line = BattingLine(at_bats=3, hits=1, walks=1, sacrifice_flies=1)
    assert (average_text(line.average), average_text(line.on_base)) == (".333", ".400")


def test_a_perfect_average_keeps_its_one():
    assert average_text(BattingLine(at_bats=2, hits=2).average) == "1.000"


def test_a_half_is_rounded_up():
    assert average_text(BattingLine(at_bats=16, hits=5).average) == ".313"
    assert era_text(PitchingLine(outs=24, earned_runs=1).era) == "1.13"


def test_nothing_to_divide_by_is_a_dash():
    assert average_text(BattingLine(walks=1).average) == DASH
    assert era_text(PitchingLine(earned_runs=3).era) == DASH


def test_innings_are_in_thirds():
    line = PitchingLine(outs=2, earned_runs=5)
    assert (line.innings, era_text(line.era)) == ("0.2", "67.50")
    assert (line + PitchingLine(outs=26)).innings == "9.1"
