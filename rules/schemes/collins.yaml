format: 1
scheme: collins
description: Unlabelled dependency trees, by the head table of Collins (1999)
shape: tree
converter: graph
formats: [conllx, conllu, sd, jsonl]
metrics: [attachment]
root: ROOT
fallback: dep
labels: [ROOT, dep]
