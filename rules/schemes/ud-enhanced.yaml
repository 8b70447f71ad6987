format: 1
scheme: ud-enhanced
description: Enhanced Universal Dependencies for English, a graph in the DEPS column beside the basic tree
extends: ud
shape: graph
layer: secondary
formats: [conllu, jsonl]
metrics: [enhanced]
labels: [ref, "acl:*", "advcl:*", "conj:*", "nmod:*", "obl:*", "nsubj:xsubj", "nsubj:pass:xsubj", "csubj:xsubj"]
