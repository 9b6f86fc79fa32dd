"""How nearly real seasons come out as they did. It plays 170,000 games."""

from math import sqrt
from statistics import correlation, fmean, pstdev
from typing import Final

from app.games.draft.season import replays
from engine.games.draft.real.seasons import clubs_of, real_season

YEARS: Final = (1927, 1941, 1961, 1975, 1986, 1998, 2004, 2016, 2024)
REPEATS: Final = 10


def main() -> None:
    ours: list[float] = []
    real: list[float] = []
    for year in YEARS:
        tables = list(replays(real_season(year), REPEATS, seed=year))
        played = [fmean(row.wins / row.games for row in rows) for rows in zip(*tables, strict=True)]
        were = [club.wins / (club.wins + club.losses) for club in clubs_of(year)]
        print(f"  {year}: correlation {correlation(played, were):.2f}", flush=True)
        ours += played
        real += were
    error = 162 * sqrt(fmean((a - b) ** 2 for a, b in zip(ours, real, strict=True)))
    print(f"{len(ours)} clubs: correlation {correlation(ours, real):.3f} (target 0.80)")
    print(f"Error {error:.1f} wins in 162 (RMS); the real clubs spread by {162 * pstdev(real):.1f}")
    print(f"Our clubs spread by {162 * pstdev(ours):.1f} wins")
