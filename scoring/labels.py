"""Notices a file that is in another scheme than the one named."""

from collections import Counter

from parsebridge.engine.catalog import Catalog
from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.scheme import Scheme

_ENOUGH_TO_TELL = 20


def check_labels(
    scheme: Scheme,
    sides: dict[str, Counter[str]],
    catalog: Catalog,
    diagnostics: Diagnostics,
) -> None:
    """Warn of labels outside the scheme; refuse a side that mostly has such labels.

    Sides that agree on labels which no scheme knows can still be compared, so they only get the warning.
    """
    if scheme.labels.keys() <= {scheme.root, scheme.fallback}:
        return  # An unlabelled scheme may be compared with any tree, for its heads.
    strays = {side: _outside(scheme, labels) for side, labels in sides.items()}
    is_foreign = {side: strays[side].total() > labels.total() / 2 for side, labels in sides.items()}
    for side, labels in sides.items():
        stray, total = strays[side].total(), labels.total()
        # Kindred schemes share half their labels, so a quarter is telling if another scheme has them all.
        if is_foreign[side] or stray > max(total / 4, _ENOUGH_TO_TELL):
            others = map(catalog.scheme, catalog.scheme_names)
            fits = {s.name: _outside(s, labels).total() for s in others if s.labels}
            least = min(fits.values(), default=total)
            better = [name for name, count in fits.items() if count == least and least <= total / 20]
            if better or (is_foreign[side] and not all(is_foreign.values())):
                names = ", ".join(label for label, _ in strays[side].most_common(5))
                raise InputError(
                    f"{stray} of the {total} labels in the {side} are not of '{scheme.name}': {names}",
                    hint=f"they fit the scheme {' or '.join(better)}"
                    if better
                    else "see `parsebridge routes`",
                )
    for side in sides:
        for label, count in strays[side].items():
            diagnostics.warn(f"labels outside the scheme '{scheme.name}'", label, count)


def _outside(scheme: Scheme, labels: Counter[str]) -> Counter[str]:
    return Counter({n: c for n, c in labels.items() if not scheme.label(n)})
