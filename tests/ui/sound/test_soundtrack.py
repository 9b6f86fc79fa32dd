"""What is heard of seeded games in the window, measured on the mixed samples."""

import numpy as np
import pytest
from msgspec.structs import replace

from engine.ai.stakes import Stakes
from engine.core.events import GameOver, HalfOver, Pitch, Play
from engine.core.game import Level
from engine.core.teams import AWAY, HOME
from engine.core.timeline import Timeline
from engine.games import GAME_KEYS, game_named
from engine.match import Match
from saves.games import SavedGame
from tests.support import play, played_game
from tests.ui.driver import click, settle
from tests.ui.sound.listening import FULL_SCALE, decibels, loudest, windows
from ui.sound.clips import RATE
from ui.sound.cues import Air, Cue, Music, Noise, Spectators, Umpire
from ui.sound.output import diverted_to
from ui.sound.reactions import ending_of
from ui.sound.tape import Tape
from ui.table.plan.plan import Show
from ui.table.soundtrack import walk_ups_of

FRAME = 1 / 30
BATS = Noise.SOFT_BAT, Noise.BAT, Noise.HARD_BAT


class Notebook(Tape):
    """A tape that also notes each order, so that parts of it can be mixed again."""

    def __init__(self):
        super().__init__()
        self.notes = []

    def send(self, levels, *orders):
        self.notes += [(self.seconds, levels, order) for order in orders]
        super().send(levels, *orders)

    def sounds(self, since=0):
        return [o.sound for time, _, o in self.notes if isinstance(o, Cue) and time >= since]

    def only(self, wanted, since=0):
        """The samples, had no other sound been played."""
        tape = Tape()
        for time, levels, order in self.notes:
            if time >= since and isinstance(order, Cue) and wanted(order.sound):
                tape.run(time - since - tape.seconds)
                tape.send(levels, order)
        tape.run(self.seconds - since - tape.seconds)
        return tape.samples


@pytest.fixture
def tape():
    with diverted_to(notebook := Notebook()):
        yield notebook


@pytest.fixture
def loud(launch, tape):
    return launch(speed="normal", muted=False, volume=100)


def sit(window, tape, key="wab-basic", answers="", computers=(), innings=9):
    game = game_named(key)
    setup = game.exhibition()
    setup = replace(setup, options=replace(setup.options, innings=innings))
    return sit_at(window, tape, play(Timeline(game, setup, 1), answers), computers)


def sit_at(window, tape, timeline, computers=()):
    window.play(SavedGame.new(Match(timeline, dict.fromkeys(computers, Level.ROOKIE))), keep=False)
    table = window.current
    table.session.pause(True)
    settle()
    tape.run(2)
    return table


def act(table, tape, answer, then=0):
    """Gives the samples of one step, and of so many seconds after it."""
    timeline, animator, start = table.session.timeline, table.stage.animator, tape.seconds
    table.session.show(timeline.state, timeline.play(answer))
    animator.stop_clock()
    while animator.playing:
        animator.seek(tape.seconds - start + 1e-6)
        tape.run(FRAME)
    tape.run(then)
    return tape.samples[round(start * RATE) :]


def rises_at(samples, time):
    """Whether something starts on the frame that first shows this time, and not before."""
    frame = round(np.ceil(time / FRAME - 1e-4) * FRAME * RATE)
    size = round(FRAME * RATE)
    return decibels(samples[frame : frame + size]) > decibels(samples[frame - size : frame]) + 3


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_seeded_game_is_never_silent_never_clips_and_keeps_time_with_its_picture(loud, tape, key):
    played = played_game(key, seed=4)
    table = sit_at(loud, tape, Timeline(played.game, played.setup, played.seed))
    assert tape.sounds() == [Umpire.PLAY_BALL]
    impacts = 0
    # Party Ball begins with nine picks of fielders, and takes more rolls to put a ball in play.
    for step in played.steps[: 30 if key == "party" else 14]:
        start, told = tape.seconds, []
        note = table.stage.told.connect(lambda *_, told=told: told.append(tape.seconds))
        act(table, tape, step.answer)
        table.stage.disconnect(note)
        plan = getattr(table.stage.board, "plan", None)
        effects = plan.effects if plan else []
        blows = tape.only(lambda sound: sound in (*BATS, Noise.GLOVE, Noise.BONK), start)
        for effect in (effect for effect in effects if effect.show is Show.IMPACT):
            impacts += 1
            assert rises_at(blows, effect.start), step
        # The first out of a double play is seen, and called, before the second.
        signs = [e.start for e in effects if e.show in (Show.OUT, Show.SAFE)]
        known = min([told[0] - start, *signs])
        verdicts = tape.only(lambda sound: not isinstance(sound, Noise), start)
        assert not verdicts[: round(known * RATE)].any(), step
        calls = [sound for sound in tape.sounds(start) if isinstance(sound, Umpire)]
        if [type(event) for event in step.events] == [Pitch]:
            assert len(calls) == (step.events[0].call != "contact")
        elif outs := sum(event.outs for event in step.events if isinstance(event, Play)):
            assert 1 <= len(calls) <= outs, step
    assert impacts > 1 or key == "shuffle"
    assert np.abs(tape.samples).max() <= 0.8 * FULL_SCALE
    assert windows(tape.samples[RATE:], 0.2).min() > -50


def test_the_dice_are_heard_bounce_for_bounce(loud, tape, monkeypatch):
    table, scripts = sit(loud, tape, answers="contact"), []
    play_script = table.stage.animator.play
    monkeypatch.setattr(
        table.stage.animator, "play", lambda s, pace: (scripts.append(s), play_script(s, pace))
    )
    start = tape.seconds
    act(table, tape, "4-5")
    dice, bounces = tape.only(lambda sound: sound is Noise.DIE, start), scripts[0].bounces
    assert tape.sounds(start).count(Noise.DIE) == len(bounces) > 3
    times = sorted(bounce.time for bounce in bounces)
    alone = [time for before, time in zip([-1, *times], times, strict=False) if time > before + 0.1]
    assert alone and all(rises_at(dice, time) for time in alone)


def test_a_home_run_is_hit_harder_than_a_dribbler(loud, tape):
    bats = {}
    for roll in ("5-6", "1-1"):
        table = sit(loud, tape, answers="contact")
        start = tape.seconds
        act(table, tape, roll)
        bats[roll] = loudest(tape.only(lambda sound: sound in BATS, start))
    assert bats["5-6"] > bats["1-1"] + 6


def test_the_crowd_swells_for_a_tense_roll_and_hushes_for_a_huge_one(launch, tape):
    window, heard = launch(speed="normal", muted=False, music=False), {}
    last_out = "contact 1-2 " * 53 + "contact 4-5 " * 3 + "contact"
    for answers in ("", "contact 4-5 " * 3, last_out):
        table = sit(window, tape, answers=answers)
        tape.run(3)
        heard[table.stage.at_stake.stakes] = decibels(tape.samples[-3 * RATE :])
    assert heard[Stakes.TENSE] > heard[Stakes.CALM] + 4 > heard[Stakes.HUGE] + 8


def test_the_crowd_is_on_the_peoples_side_and_on_both_in_a_hot_seat(loud, tape):
    homers = {}
    for computers in ((HOME,), (AWAY,), ()):
        table = sit(loud, tape, answers="contact", computers=computers)
        start = tape.seconds
        act(table, tape, "5-6")
        homers[computers] = decibels(tape.only(lambda s: isinstance(s, Spectators), start))
        assert (Spectators.GROAN in tape.sounds(start)) == (computers == (AWAY,))
    assert min(homers[HOME,], homers[()]) > homers[AWAY,] + 6


def test_the_organ_knows_the_stretch_and_who_has_won():
    def tune(event, favourites=(HOME,)):
        return ending_of((event,), favourites)[-1].sound

    assert tune(HalfOver(7, AWAY)) is Music.STRETCH
    assert tune(HalfOver(7, HOME)) is tune(HalfOver(1, AWAY)) is Music.BETWEEN_INNINGS
    assert tune(GameOver(HOME)) is tune(GameOver(AWAY), (AWAY, HOME)) is Music.WINNING
    assert tune(GameOver(AWAY)) is Music.LOSING


def test_each_person_has_notes_of_their_own():
    family = [f"Cousin {number}" for number in range(12)]
    assert len(set(walk_ups_of(family).values())) == 12
    assert walk_ups_of(["Ada", "Ben"])["Ada"] == walk_ups_of(["Ada", "Cy"])["Ada"]


def test_a_skipped_play_is_summed_up(loud, tape):
    table = sit(loud, tape, answers="contact")
    start = tape.seconds
    table.session.answer("5-6")
    table.stage.skip()
    summary = [sound for sound in tape.sounds(start) if sound is not Noise.DIE]
    assert summary == [Noise.HARD_BAT, Noise.RUN, Spectators.ROAR, Music.HOME_RUN]


@pytest.mark.parametrize("speech", ["ui.sound.output.announcing", "ui.kit.screen_reader.listening"])
def test_speech_is_never_repeated_or_drowned(loud, tape, monkeypatch, speech):
    """eSpeak, at its own full volume, is about -20 decibels while it speaks."""
    monkeypatch.setattr(speech, lambda *_: True)
    table = sit(loud, tape, answers="contact 1-1 " * 3, innings=1)
    for answer in ("strike", "contact", "5-6"):
        act(table, tape, answer, then=1)
    assert {Umpire.STRIKE_ONE, Spectators.ROAR, Music.WINNING} <= set(tape.sounds())
    assert not tape.only(lambda sound: isinstance(sound, Umpire)).any()
    assert -45 < loudest(tape.samples) < -30


def test_mute_and_leaving_the_table_each_silence_the_park(loud, tape):
    table = sit(loud, tape)
    for is_heard in (False, True):
        table.tools.mute.click()
        tape.run(0.5)
        assert tape.samples[-RATE // 4 :].any() == is_heard
    loud.back()
    tape.run(1)
    assert tape.notes[-1][2] is Air.NONE and not tape.samples[-RATE // 4 :].any()


@pytest.mark.parametrize(
    ("box", "part"), [("Music", Music), ("Crowd", Spectators), ("Umpire", Umpire)]
)
def test_settings_turn_each_part_off(loud, tape, box, part):
    click(loud, "Settings")
    click(loud, box)
    table = sit(loud, tape, answers="contact 1-1 " * 2 + "strike strike")
    act(table, tape, "strike", then=1)
    for each in (Music, Spectators, Umpire):
        assert tape.only(lambda s, each=each: isinstance(s, each)).any() == (each is not part)
