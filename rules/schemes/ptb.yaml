format: 1
scheme: ptb
description: Penn Treebank phrase structure, with or without function tags and traces
shape: phrases
formats: [ptb, jsonl]
metrics: [parseval, leaf-ancestor]
converter: phrases
labels-split: {functions: "-", indices: "-", gaps: "="}
empty: {tags: [-NONE-]}
wrappers: [ROOT, TOP, S1, VROOT]
punctuation: {tags: [",", ":", ".", "``", "''"]}
tag-set: Penn
tags: [CC, CD, DT, EX, FW, IN, JJ, JJR, JJS, LS, MD, NN, NNP, NNPS, NNS, PDT, POS, PRP, PRP$, RB, RBR, RBS, RP, SYM,
  TO, UH, VB, VBD, VBG, VBN, VBP, VBZ, WDT, WP, WP$, WRB, $, "#", ",", ":", ".", "``", "''", -LRB-, -RRB-, -NONE-,
  # The later treebanks of web, biomedical and spoken text, and Charniak's parser
  ADD, AFX, GW, HYPH, NFP, SU, CODE, -LSB-, -RSB-, BES, HVS, AUX, AUXG]
categories: [S, SBAR, SBARQ, SINV, SQ, ADJP, ADVP, CONJP, FRAG, INTJ, LST, NAC, NP, NX, PP, PRN, PRT, QP, RRC, UCP, VP,
  WHADJP, WHADVP, WHNP, WHPP, X, ROOT,
  # The later treebanks
  NML, JJP, EDITED, META, CODE, TYPO, REF, CIT, TITLE, HEADING, CAPTION]
