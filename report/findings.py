"""What a reader must know about an experiment's figures, in sentences."""

from collections.abc import Iterator

from parsebridge.report.study import SchemeResults, Study
from parsebridge.report.tables import ARROW

_LISTED = 5


def findings(study: Study) -> Iterator[str]:
    yield from _ranking(study)
    for scheme, results in study.schemes.items():
        yield from _doubts(scheme, results)
    for scheme, results in study.schemes.items():
        gold = results.gold
        if gold.converted_by:
            share = ""
            if gold.fallback_share is not None:
                share = f" {gold.fallback_share:.1f}% of its relations are just '{gold.fallback}'."
            yield (
                f"The gold for {scheme} is itself converted ({ARROW.join(gold.converted_by)}), "
                f"which favours the systems that share that converter.{share}"
            )
    yield from study.notes


def _ranking(study: Study) -> Iterator[str]:
    rankings = study.rankings
    if sum(len(order.values) > 1 for order in rankings.orders) < 2:
        return
    if rankings.holds:
        yield "The ranking holds: no two systems change places from one scheme or score to another."
        return
    reversals = sorted(rankings.reversals, key=lambda reversal: not reversal.significant)
    sure = sum(reversal.significant for reversal in reversals)
    yield (
        f"The ranking does not hold across schemes and scores. Pairs of systems that change places: "
        f"{len(reversals)}; significantly both ways: {sure or 'none'}."
    )
    for reversal in reversals[: min(sure, _LISTED) or 1]:
        one, other = (
            max(leads, key=lambda lead: lead.significant)
            for leads in (reversal.first_leads, reversal.second_leads)
        )
        yield (
            f"{reversal.first} leads {reversal.second} in {one.scheme} {one.score}, "
            f"but trails in {other.scheme} {other.score}."
        )


def _doubts(scheme: str, results: SchemeResults) -> Iterator[str]:
    headline = results.ranked_scores[0]
    pairs = [
        f"{test.first} and {test.second} (p = {test.p_holm:.2f})"
        for test in results.comparisons
        if test.score == headline and not test.significant
    ]
    if pairs:
        more = f"; and {len(pairs) - _LISTED} more" if len(pairs) > _LISTED else ""
        yield f"Not significant in {scheme} {headline}: {'; '.join(pairs[:_LISTED])}{more}."
