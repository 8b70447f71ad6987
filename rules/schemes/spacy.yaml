format: 1
scheme: spacy
description: The dependency labels of spaCy's English models, in which prepositions and copulas are heads
shape: tree
formats: [conllu, spacy-conll, conllx, sd, jsonl]
metrics: [attachment]
root: root
fallback: dep
attributes: [upos, feats, misc]
labels: [root, dep, acl, acomp, advcl, advmod, agent, amod, appos, attr, aux, auxpass, case, cc, ccomp, compound, conj,
  csubj, csubjpass, dative, det, dobj, expl, intj, mark, meta, neg, nmod, npadvmod, nsubj, nsubjpass, nummod, oprd,
  parataxis, pcomp, pobj, poss, preconj, predet, prep, prt, punct, quantmod, relcl, xcomp]
aliases: {ROOT: root}
