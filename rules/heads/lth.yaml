format: 1
name: lth-heads
description: The head table of Johansson and Nugues (2007); the rows not given are Yamada and Matsumoto's
include: [yamada-heads]
lists:
  wh_items: [$wh_tags, WHNP, WHPP, WHADJP, WHADVP]
heads:
  NP:
    - {from: right, by: position, find: [$noun_tags, NX]}
    - {from: right, function: none, find: [[NP, NML, WHNP], JJR]}
    - {from: left, by: position, find: [$, "#"]}
    - {from: right, find: [CD, JJ, JJS, RB]}
    - {from: left, find: [QP]}
    - {from: right, find: [[NP, NML, WHNP]]}
    - {from: right, except: [$punctuation, POS]}
  NAC: NP
  WHNP: NP
  VP:
    - {from: left, find: [VBD, VBN, MD, VBZ, VB, VBG, VBP, AUX, AUXG, VP]}
    - {from: left, function: PRD}
    - {from: left, find: [ADJP]}
    - {from: right, find: [JJ]}
    - {from: left, find: [NN, NNS, NP]}
    - {from: left, except: $punctuation}
  S:
    - {from: right, find: [VP]}
    - {from: left, function: PRD}
    - {from: left, find: [[S, SINV]]}
    - {from: right, find: [SBAR, ADJP, UCP, NP]}
    - {from: right, except: $punctuation}
  SINV:
    - {from: right, find: [VBZ, VBD, VBP, VB, MD, AUX, VP]}
    - {from: right, function: PRD}
    - {from: right, find: [S, SINV, ADJP, NP]}
  SQ:
    - {from: right, find: [VBZ, VBD, VBP, VB, MD, AUX]}
    - {from: right, function: PRD}
    - {from: right, find: [SQ, VP]}
    - {from: right, except: $punctuation}
  SBAR: {from: right, find: [S, SQ, SINV, SBAR, FRAG, IN, DT]}
  SBARQ:
    - {from: right, find: [SQ, S, SBARQ, FRAG]}
    - {from: right, except: $punctuation}
  PP: {from: left, find: [IN, TO, VBG, VBN, RP, FW]}
  WHPP: PP
  # A subordinator of several words, such as "so that".
  MARKER: {from: left, find: [IN, TO, RB]}
  QP:
    - {from: left, by: position, find: [$, "#"]}
    - {from: right, find: [NNS, NN, JJ, RB, DT, CD, QP, IN, JJR, JJS]}
  PRN:
    - {from: left, find: [[$clauses, SBAR], [$noun_tags, NP], $wh_items, [PP, IN], [ADJP, JJ], ADVP, RB]}
    - {from: left, except: $punctuation}
  FRAG:
    - {from: left, find: [[$noun_tags, NP], $wh_items, SBAR, [PP, IN], [ADJP, JJ], ADVP, RB]}
    - {from: left, except: $punctuation}
  # The wrappers of whole units in CRAFT.
  TITLE: FRAG
  HEADING: FRAG
  CAPTION: FRAG
  CIT: FRAG
  INTJ: {from: left, except: $punctuation}
  EDITED: {from: left}
  "*": {from: left, except: [$punctuation, CC, CONJP]}
