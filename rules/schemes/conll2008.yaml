format: 1
scheme: conll2008
description: The LTH dependencies of the CoNLL 2008 task, in which conjuncts form a chain
shape: tree
converter: graph
formats: [conllx, conllu, sd, jsonl]
metrics: [attachment]
root: ROOT
fallback: DEP
labels: [ROOT, SBJ, OBJ, OPRD, PRD, LGS, VC, IM, SUB, PRT, ADV, LOC, TMP, DIR, MNR, PRP, EXT, BNF, DTV, PUT, VOC,
  NMOD, APPO, NAME, TITLE, POSTHON, SUFFIX, AMOD, PMOD, COORD, CONJ, EXTR, PRN, P, DEP,
  # Several function tags are joined in alphabetical order.
  ADV-*, BNF-*, DEP-*, DIR-*, DTV-*, EXT-*, GAP-*, LGS-*, LOC-*, MNR-*, PRD-*, PRP-*, PUT-*, SBJ-*, TMP-*]
