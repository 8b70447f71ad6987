format: 1
scheme: phrases
description: Phrase trees of any language, with any tags
shape: phrases
converter: phrases
formats: [ptb, export, discbracket, discobrackets, tiger, alpino, jsonl]
metrics: [parseval, leaf-ancestor]
variants: ["*"]
attributes: [feats, morph]
gaps: yes
labels-split: {functions: "-", indices: "-", gaps: "="}
empty: {tags: [-NONE-]}
# Brackets in a word are escaped, and the Penn Treebank's quotation marks are no marks to Unicode.
punctuation: {marks: yes, words: ["`", "``", -LRB-, -RRB-, -LCB-, -RCB-, -LSB-, -RSB-]}
metric-settings:
  parseval: {same-category: []}
