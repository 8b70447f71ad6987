format: 1
scheme: conll2007
description: The LTH dependencies of the CoNLL 2007 task, in which a conjunction heads its conjuncts
shape: tree
converter: graph
formats: [conllx, conllu, sd, jsonl]
metrics: [attachment]
root: ROOT
fallback: DEP
labels: [ROOT, SBJ, OBJ, IOBJ, PRD, LGS, VC, PRT, ADV, VMOD, NMOD, AMOD, PMOD, COORD, CC, EXP, CLF, GAP, PRN, P, DEP]
