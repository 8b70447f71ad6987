"""Notices a file that is in another scheme than the one named."""

from collections import Counter

from parsebridge.model.diagnostics import Diagnostics
from parsebridge.model.errors import InputError
from parsebridge.model.scheme import Scheme
from parsebridge.rulebook.catalog import Catalog

_ENOUGH_TO_TELL = 20


def warn_of_strays(scheme: Scheme, labels: Counter[str], diagnostics: Diagnostics) -> None:
    for label, count in _outside(scheme, labels).items():
        diagnostics.warn(f"labels outside the scheme '{scheme.name}'", label, count)


def refuse_foreign(scheme: Scheme, sides: dict[str, Counter[str]], catalog: Catalog) -> None:
    """Refuse a side that mostly has labels outside the scheme.

    Two sides that agree on labels which no scheme knows can still be compared, so they pass.
    """
    strays = {side: _outside(scheme, labels) for side, labels in sides.items()}
    foreign = [side for side, labels in sides.items() if strays[side].total() > labels.total() / 2]
    for side, labels in sides.items():
        stray, total = strays[side].total(), labels.total()
        # Kindred schemes share half their labels, so a quarter is telling if another scheme has them all.
        if side in foreign or stray > max(total / 4, _ENOUGH_TO_TELL):
            others = map(catalog.scheme, catalog.scheme_names)
            fits = {s.name: _outside(s, labels).total() for s in others if _is_labelled(s)}
            least = min(fits.values(), default=total)
            better = [name for name, count in fits.items() if count == least and least <= total / 20]
            if better or foreign == [side]:
                names = ", ".join(label for label, _ in strays[side].most_common(5))
                schemes = map(catalog.scheme, catalog.scheme_names)
                open_to_any = [s.name for s in schemes if s.shape != "phrases" and "*" in s.variants]
                raise InputError(
                    f"{stray} of the {total} labels in the {side} are not of '{scheme.name}': {names}",
                    hint=f"they fit the scheme {' or '.join(better)}"
                    if better
                    else f"the scheme {' or '.join(open_to_any)} takes any labels; see `parsebridge routes`",
                )


def _is_labelled(scheme: Scheme) -> bool:
    """An unlabelled scheme may be compared with any tree, for its heads."""
    return not scheme.labels.keys() <= {scheme.root, scheme.fallback}


def _outside(scheme: Scheme, labels: Counter[str]) -> Counter[str]:
    unknown = labels.keys() - scheme.labels.keys()
    if not unknown or not _is_labelled(scheme):
        return Counter()
    return Counter({name: n for name, n in labels.items() if name in unknown and not scheme.label(name)})
