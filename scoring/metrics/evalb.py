"""Parseval as EVALB computes it, quirks included, from EVALB's own parameter files."""

from dataclasses import dataclass, field
from hashlib import sha256
from pathlib import Path

from parsebridge.model.errors import InputError, suggest
from parsebridge.model.nodes import NO_POSITION, Token
from parsebridge.model.scheme import Scheme
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.counts import Counts
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metrics.brackets import Bracket, brackets, word_offsets
from parsebridge.scoring.metrics.parseval import Parseval, same_categories
from parsebridge.scoring.settings import Settings

_VALUES_TAKEN = {
    "DEBUG": 1,
    "MAX_ERROR": 1,
    "CUTOFF_LEN": 1,
    "LABELED": 1,
    "DELETE_LABEL": 1,
    "DELETE_LABEL_FOR_LENGTH": 1,
    "EQ_LABEL": 2,
    "EQ_WORD": 2,
}
_SHORT = "short/"


@dataclass
class Parameters:
    name: str
    cutoff: int = 40
    labelled: bool = True
    deleted: set[str] = field(default_factory=set)
    deleted_for_length: set[str] = field(default_factory=set)
    same_label: dict[str, str] = field(default_factory=dict)
    same_words: set[frozenset[str]] = field(default_factory=set)


def collins_parameters(scheme: Scheme) -> Parameters:
    return Parameters(
        "COLLINS.prm",
        deleted={
            *scheme.empty.tags,
            *scheme.setting(Parseval.name, "evalb-deletes"),
            *scheme.punctuation.tags,
        },
        deleted_for_length={*scheme.empty.tags},
        same_label=same_categories(scheme),
    )


def read_parameters(path: str, scheme: Scheme) -> Parameters:
    try:
        text = Path(path).read_text(encoding="utf-8-sig")
    except (OSError, UnicodeDecodeError) as error:
        raise InputError(f"cannot read the parameter file: {error}", path) from error
    parameters = Parameters(f"{Path(path).name}@{sha256(text.encode()).hexdigest()[:8]}")
    for number, line in enumerate(text.splitlines(), 1):
        key, *values = line.split() or ["#"]
        if key.startswith("#"):
            continue
        if key == "QUOTE_LABEL":
            hint = "score without --evalb, where the gold's tags settle quotes; or remove the line"
            raise InputError("QUOTE_LABEL is not supported", path, number, hint)
        if key not in _VALUES_TAKEN:
            raise InputError(f"unknown parameter '{key}'", path, number, suggest(key, _VALUES_TAKEN))
        if len(values) != _VALUES_TAKEN[key]:
            raise InputError(f"{key} takes {_VALUES_TAKEN[key]} value(s), not {len(values)}", path, number)
        if key in ("CUTOFF_LEN", "LABELED") and not (values[0].isdecimal() and len(values[0]) < 10):
            raise InputError(f"{key} takes a whole number, not '{values[0]}'", path, number)
        _set_parameter(parameters, key, values)
    if kept := [tag for tag in scheme.empty.tags if tag not in parameters.deleted]:
        hint = f"add the line: DELETE_LABEL {kept[0]}"
        raise InputError("scoring empty elements as words is not supported", path, hint=hint)
    return parameters


def _set_parameter(parameters: Parameters, key: str, values: list[str]) -> None:
    if key == "CUTOFF_LEN":
        parameters.cutoff = int(values[0])
    elif key == "LABELED":
        parameters.labelled = int(values[0]) != 0
    elif key == "DELETE_LABEL":
        parameters.deleted.add(values[0])
    elif key == "DELETE_LABEL_FOR_LENGTH":
        parameters.deleted_for_length.add(values[0])
    elif key == "EQ_WORD":
        parameters.same_words.add(frozenset(values))
    elif key == "EQ_LABEL":
        same = parameters.same_label
        kept, merged = (same.get(label, label) for label in values)
        same.update({label: kept for label, target in same.items() if target == merged} | {merged: kept})


class Evalb(Parseval):
    """Each tree loses punctuation by its own tags, and a sentence that then differs enters no total."""

    def __init__(self, scheme: Scheme, settings: Settings) -> None:
        super().__init__(scheme, settings)
        path = settings.evalb
        self.parameters = (
            read_parameters(path, scheme) if isinstance(path, str) else collins_parameters(scheme)
        )
        self.same_category = self.parameters.same_label

    def count(self, pair: Pair, counts: Counts) -> None:
        deleted, same = self.parameters.deleted, self.same_category
        gold = [token for token in pair.gold.tokens if token.category not in deleted]
        system = [token for token in pair.system.tokens if token.category not in deleted]
        sentence = Counts()
        if not system:
            sentence.add("skipped", 1, 1)
        elif not self._same_words(gold, system):
            sentence.add("errors", 1, 1)
        else:
            found = self._brackets(pair.gold), self._brackets(pair.system)
            self.count_brackets(sentence, *found, parsed=True, labelled=self.parameters.labelled)
            tags = [(w.category, g.category) for w, g in zip(gold, system, strict=True)]
            sentence.add(
                "tagging_accuracy", sum(same.get(w, w) == same.get(g, g) for w, g in tags), len(tags)
            )
        counts.merge(sentence)
        if self._length(pair.gold) <= self.parameters.cutoff:
            for name, total in sentence.totals.items():
                counts.add(_SHORT + name, *total)

    def _same_words(self, gold: list[Token], system: list[Token]) -> bool:
        return len(gold) == len(system) and all(
            wanted.word == given.word or frozenset((wanted.word, given.word)) in self.parameters.same_words
            for wanted, given in zip(gold, system, strict=True)
        )

    def _length(self, sentence: Sentence) -> int:
        uncounted = self.parameters.deleted_for_length
        length = sum(token.category not in uncounted for token in sentence.tokens)
        if sentence.tree and uncounted.isdisjoint(self.scheme.empty.tags):
            length += sum(isinstance(n, Token) and n.index == NO_POSITION for n in sentence.tree.walk())
        return length

    def _brackets(self, sentence: Sentence) -> list[Bracket]:
        deleted = self.parameters.deleted
        offsets = word_offsets(token.category not in deleted for token in sentence.tokens)
        found = brackets(sentence.tree, offsets)
        if sentence.tree and "label" in sentence.tree.attributes:
            found.append((sentence.tree.attributes["label"], 0, offsets[-1]))
        return [bracket for bracket in found if bracket[0] not in deleted]

    def summaries(self, counts: Counts) -> dict[str, dict[str, float | None]]:
        """EVALB's two summaries under its own headings. None stands for its `nan`."""
        short = Counts()
        short.totals = {n.removeprefix(_SHORT): t for n, t in counts.totals.items() if n.startswith(_SHORT)}
        return {"All": self._summary(counts), f"len<={self.parameters.cutoff}": self._summary(short)}

    def _summary(self, counts: Counts) -> dict[str, float | None]:
        scores = self.scores(counts)
        found = scores["labelled" if self.parameters.labelled else "unlabelled"]
        errors, skipped, valid = (counts.total(name)[1] for name in ("errors", "skipped", "complete_match"))
        return {
            "sentences": errors + skipped + valid,
            "errors": errors,
            "skipped": skipped,
            "valid": valid,
            "recall": found.recall,
            "precision": found.precision,
            "f1": found.f1 if found.correct else None,
        } | {measure.name: scores[measure.name].value for measure in self.measures if not measure.ranks}

    def options(self) -> dict[str, str]:
        return {"evalb": self.parameters.name}
