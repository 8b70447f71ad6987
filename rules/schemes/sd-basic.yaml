format: 1
scheme: sd-basic
description: Basic Stanford Dependencies, a tree over all tokens
shape: tree
converter: graph
variants: [sd, sd-*]
formats: [conllx, sd, conllu, jsonl]
metrics: [sd, attachment]
root: root
fallback: dep
unscored: [punct, root]
labels: [root, dep, aux, auxpass, cop, conj, cc, punct, expl, parataxis, ref, nsubj, nsubjpass, csubj,
  csubjpass, dobj, iobj, pobj, pcomp, ccomp, xcomp, acomp, amod, appos, advcl, det, predet, preconj, vmod,
  mwe, mark, advmod, neg, rcmod, quantmod, nn, npadvmod, tmod, num, number, prep, poss, possessive, prt,
  discourse, goeswith,
  # Older releases. Each says more than the label that replaced it, so rules read them as they are.
  partmod, infmod, purpcl, rel, attr, xsubj]
aliases: {complm: mark, measure: npadvmod, abbrev: appos}
