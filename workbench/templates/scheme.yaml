# A scheme: what an analysis may hold. Give it with --rules, beside a conversion that leads to it.
format: 1
scheme: starter
description: Say in a line what this scheme is for
# For a treebank, start from an open scheme instead: `extends: phrases`, or `extends: dependencies`.
# graph, or tree: one head for each word. A tree also needs `root: LABEL`.
shape: graph
# How it is written; the first is the default. A tree can also be conllx or conllu.
formats: [sd, jsonl]
# sd is precision and recall over labelled edges. A tree can also have attachment.
metrics: [sd]
# A name with * stands for a family, such as place_in and place_at.
labels: [agent, patient, place_*]
# Labels that the scorer leaves out:
# unscored: [punct]
