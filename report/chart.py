"""Where the marks of the opening chart go."""

import math
from dataclasses import dataclass

from parsebridge.report.study import SchemeResults
from parsebridge.report.tables import ARROW

LEFT, RIGHT = 270, 900
_NAME_CHARACTERS = 30


@dataclass(frozen=True)
class Bar:
    name: str
    label: str
    route: str
    score: float
    low: float
    high: float
    bound: float | None
    is_parser: bool


@dataclass(frozen=True)
class Chart:
    scheme: str
    score: str
    bars: list[Bar]
    ticks: range

    def x(self, value: float) -> float:
        return round(LEFT + (RIGHT - LEFT) * (value - self.ticks.start) / (100 - self.ticks.start), 1)


def chart(scheme: str, results: SchemeResults) -> Chart:
    score = results.ranked_scores[0]
    bars = [
        Bar(
            name,
            name if len(name) <= _NAME_CHARACTERS else name[: _NAME_CHARACTERS - 1] + "\u2026",
            ARROW.join(system.ranked.route) or system.framework,
            system.ranked.scores[score].value,
            system.intervals[score][0],
            system.intervals[score][1],
            system.gold.scores[score].value if system.gold else None,
            system.auto is not None,
        )
        for name, system in results.systems.items()
    ]
    lowest = min(min(bar.low, bar.score, 100 if bar.bound is None else bar.bound) for bar in bars)
    step = 1 if lowest > 93 else 2 if lowest > 86 else 5 if lowest > 60 else 10
    return Chart(scheme, score, bars, range(max(math.floor((lowest - 0.5) / step) * step, 0), 101, step))
