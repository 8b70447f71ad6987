format: 1
scheme: ptb
description: Penn Treebank phrase structure, with or without function tags and traces
shape: phrases
formats: [ptb, jsonl]
metrics: [parseval, leaf-ancestor]
