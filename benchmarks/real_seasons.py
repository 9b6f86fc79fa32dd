"""How nearly real seasons come out as they did. It plays 180,000 games."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import correlation, fmean, pstdev
from typing import Final

from engine.games.draft.real.replays import ClubMeans, means, replays
from engine.games.draft.real.seasons import clubs_of, real_season
from engine.library.club_seasons import ClubSeason, Member, members_in

YEARS: Final = (1927, 1941, 1961, 1975, 1986, 1998, 2004, 2016, 2024)
DEAD_BALL: Final = 1908  # shown beside them, and not counted among them
REPEATS: Final = 10
# How far each total may be from the real one.
TARGETS: Final = {"HR": 0.05, "2B": 0.05, "BB": 0.05, "SO": 0.05, "3B": 0.1, "R": 0.06, "SB": 0.15}
CORRELATIONS: Final = {"AB": 0.95, "HR": 0.95, "IPOuts": 0.95, "SV": 0.85}

Played = list[tuple[ClubSeason, ClubMeans]]


def _real(member: Member) -> dict[str, int]:
    bat, arm = member.batting, member.pitching
    return {
        "R": bat.runs,
        "AB": bat.at_bats,
        "H": bat.hits,
        "2B": bat.doubles,
        "3B": bat.triples,
        "HR": bat.homers,
        "BB": bat.walks,
        "SB": bat.steals or 0,
        "CG": member.complete_games,
        # Batters' strikeouts went uncounted in some early years; pitchers' never did.
        **({"SO": arm.strikeouts, "IPOuts": arm.outs, "SV": arm.saves} if arm else {}),
    }


def _shares(played: Played) -> tuple[list[float], list[float]]:
    return (
        [ours.wins / (ours.wins + ours.losses) for _, ours in played],
        [club.wins / (club.wins + club.losses) for club, _ in played],
    )


def _season(year: int, repeats: int) -> Played:
    season = real_season(year)
    played = list(zip(clubs_of(year), means(season, replays(season, repeats, year)), strict=True))
    real: Counter[str] = Counter()
    for club, _ in played:
        for member in members_in(year)[club.id]:
            real.update(_real(member))
    ours = {name: sum(each.totals[name] for _, each in played) for name in played[0][1].totals}
    gaps = {name: ours[name] / real[name] - 1 for name in TARGETS}
    average = ours["H"] / ours["AB"] - real["H"] / real["AB"]
    missed = [name for name, gap in gaps.items() if abs(gap) > TARGETS[name]]
    if abs(average) > 0.005:
        missed.append("AVG")
    if abs(ours["CG"] - real["CG"]) > max(40, real["CG"] / 4):
        missed.append("CG")
    print(
        f"{year}:",
        *(f"{name} {gap:+.1%}" for name, gap in gaps.items()),
        f"AVG {average:+.4f} CG {ours['CG']:.0f} for {real['CG']};",
        f"correlation {correlation(*_shares(played)):.2f}; missed: {' '.join(missed) or 'none'}",
        flush=True,
    )
    return played


def main(years: Sequence[int] = YEARS, repeats: int = REPEATS) -> None:
    played = [club for year in years for club in _season(year, repeats)]
    ours, real = _shares(played)
    error = 162 * sqrt(fmean((a - b) ** 2 for a, b in zip(ours, real, strict=True)))
    print(f"{len(ours)} clubs: correlation {correlation(ours, real):.3f} (target 0.87)")
    print(f"Error {error:.1f} wins in 162 (RMS); the real clubs spread by {162 * pstdev(real):.1f}")
    print(f"Our clubs spread by {162 * pstdev(ours):.1f} wins")
    men = [
        (figures.players.get(member.player, {}), _real(member))
        for club, figures in played
        for member in members_in(club.year)[club.id]
    ]
    for name, target in CORRELATIONS.items():
        fit = correlation(
            *([each.get(name, 0) for each in side] for side in zip(*men, strict=True))
        )
        print(f"{len(men):,} players' {name}: correlation {fit:.3f} (target {target})", flush=True)
    _season(DEAD_BALL, repeats)
