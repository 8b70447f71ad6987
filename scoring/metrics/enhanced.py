"""The two scores of enhanced Universal Dependencies alone, with their own table by label."""

from parsebridge.model.nodes import Edge
from parsebridge.model.sentence import Sentence
from parsebridge.scoring.counts import Counts
from parsebridge.scoring.lineup.pairs import Pair
from parsebridge.scoring.metric import Matching, match_by
from parsebridge.scoring.metrics.conll18 import Conll18, parts_of


class Enhanced(Conll18):
    name = "enhanced"
    exact = headline = "elas"
    setting_names = ()
    measures = Conll18.measures[-2:]
    is_general = needs_only_flat_views = scores_stand_alone = False

    def count(self, pair: Pair, counts: Counts) -> Matching:
        self.count_enhanced(pair.gold.table(), parts_of(pair), counts)
        gold, system = _between_words(pair.gold), _between_words(pair.system)
        matching = match_by(lambda edge: (self.ends(edge), edge.label), gold, system)
        self.add_relations(counts, matching, gold, system)
        return matching

    def count_only(self, pair: Pair, counts: Counts) -> None:
        self.count(pair, counts)


def _between_words(sentence: Sentence) -> list[Edge]:
    return [edge for edge in sentence.secondary_graph() if not (edge.head.copy or edge.dependent.copy)]


METRIC = Enhanced
