format: 1
scheme: penn-historical
extends: phrases
description: Trees of the Penn historical corpora, in any language
formats: [psd, jsonl]
gaps: no
attributes: [feats, cut]
labels-split: {functions: "-", indices: "-", gaps: "=", on-words: yes}
empty:
  tags: [-NONE-, CODE]   # the first is the tag that an empty element is given
  words: ["0", "*", "*T*", "*ICH*", "*exp*", "*con*", "*pro*", "*arb*", "*XXX*"]
punctuation: {tags: [., ",", '"', "'", ;], marks: yes}
