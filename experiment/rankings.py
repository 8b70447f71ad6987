"""Whether systems keep their order from one scheme or score to another."""

from collections.abc import Mapping
from typing import Any

_TIE = 1e-9


def rankings(schemes: Mapping[str, Any]) -> dict[str, Any]:
    """Each score's ranks, and the pairs of systems whose order depends on the score."""
    orders = []
    leads: dict[tuple[str, str], list[dict[str, Any]]] = {}
    for scheme, results in schemes.items():
        for score in results["ranked_scores"]:
            values = {
                name: (system["auto"] or system["gold"])["scores"][score]["value"]
                for name, system in results["systems"].items()
            }
            ranks = {
                name: 1 + sum(v > value + _TIE for v in values.values()) for name, value in values.items()
            }
            orders.append({"scheme": scheme, "score": score, "values": values, "ranks": ranks})
        for test in results["comparisons"]:
            if abs(test["difference"]) > _TIE:
                pair = test["first"], test["second"]
                lead = {"scheme": scheme, "score": test["score"], "significant": test["significant"]}
                leads.setdefault(pair if test["difference"] > 0 else pair[::-1], []).append(lead)
    reversals = [
        {
            "first": first,
            "second": second,
            "first_leads": ahead,
            "second_leads": leads[second, first],
            "significant": all(
                any(lead["significant"] for lead in side) for side in (ahead, leads[second, first])
            ),
        }
        for (first, second), ahead in leads.items()
        if (second, first) in leads and first < second
    ]
    return {"orders": orders, "holds": not reversals, "reversals": reversals}
