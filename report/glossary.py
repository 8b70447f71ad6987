"""The terms that the page explains before it uses them."""

from parsebridge.report.study import Study

_SCORES = {
    "micro": "F1 over all relations, each counted under its own type and under every more general one, "
    "so that a near miss earns part of the credit",
    "macro": "F1 from the mean precision and recall of the types, so that rare types weigh as much as common",
    "leaf": "F1 over relations of the most specific types, with no credit for a near miss",
    "subtypes": "of the right relations whose gold has a subtype, the share with that subtype",
    "las": "the share of words with the right head and label",
    "uas": "the share of words with the right head",
    "clas": "F1 over the labelled relations of content words",
    "mlas": "F1 over content words with the right head, label, UPOS, features and function words",
    "blex": "F1 over content words with the right head, label and lemma",
    "elas": "F1 over the labelled edges of the enhanced graph",
    "eulas": "the same as elas, without the labels' subtypes",
    "leaf_ancestor": "how alike the phrases above each word are in the two trees",
    "discontinuous": "F1 over the phrases that have a gap",
}
_BOUND = "the score of the gold treebank after conversion, which is what a perfect parser would get"
_CHAIN = "a gold treebank and its conversion, with no parser; it is ranked by its upper bound"


def glossary(study: Study) -> dict[str, str]:
    everything = study.schemes.values()
    scores = (
        score for one in everything for system in one.systems.values() for score in system.ranked.scores
    )
    terms = {score: _SCORES[score] for score in scores if score in _SCORES}
    if any(one.has_bounds for one in everything):
        terms["upper bound"] = _BOUND
    if any(len(one.parsers) < len(one.systems) for one in everything):
        terms["gold chain"] = _CHAIN
    return terms
