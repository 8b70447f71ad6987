format: 1
name: gr-heads
description: Heads for Grammatical Relations, in which copulas, prepositions, subordinators and units govern
include: [english]
heads:
  NP:
    - {from: right, by: position, find: [NN, NNP, NNPS, NNS, NX, NML]}
    - {from: left, find: [NP, WHNP], function: none}
    - {from: left, find: [NP, PRP, [$, "#"], QP]}
    - {from: right, find: [CD, [JJ, JJR, JJS, RBR, ADJP, FW, VBG, VBN], [DT, WDT, WP, EX], [RB, RBS, WHADJP]]}
    - {from: left, except: [$punctuation, POS]}
  NX: NP
  NML: NP
  WHNP: NP
  NAC:
    - {from: right, by: position, find: [NN, NNP, NNPS, NNS, NML]}
    - {from: left, except: $punctuation}
  QP:
    - {from: left, find: [[$, "#"], QP, [NN, NNS], CD, DT]}
    - {from: right, except: [$punctuation, IN, TO, PP]}
  ADJP:
    - {from: left, find: [[$, "#"]]}
    - {from: right, by: position, find: [JJ, JJR, JJS, VBN, VBG, VBD]}
    - {from: left, find: [ADJP]}
    - {from: right, find: [[NN, NNS, NNP, NNPS], QP, CD, [RB, RBR, RBS, IN], ADVP, NP]}
    - {from: left, except: $punctuation}
  JJP: ADJP
  WHADJP: ADJP
  ADVP:
    - {from: left, find: [ADVP]}
    - {from: left, find: [IN]}
    - {from: right, find: [[RB, RBR, RBS, JJ, JJR, JJS, WRB], RP]}
    - {from: right, except: [$punctuation, PP, SBAR]}
  WHADVP: ADVP
  PP:
    - {from: left, find: [[IN, TO], VBG, VBN, RP, FW, PP, JJ, RB]}
    - {from: left, except: $punctuation}
  WHPP: PP
  PRT: {from: right, find: [RP]}
  CONJP: {from: left, find: [CC, IN, RB]}
  VP:
    - {from: left, find: [[$verb_tags], VP, MD, TO, [NN, NNS, JJ, POS], ADJP, NP]}
    - {from: left, except: $punctuation}
  S:
    - {from: left, find: [VP]}
    - {from: right, function: PRD}
    - {from: left, find: [[S, SINV, SQ, SBARQ], ADJP, FRAG, UCP]}
    - {from: right, find: [[NP, PP], SBAR]}
    - {from: left, except: $punctuation}
  SINV:
    - {from: right, find: [VP]}
    - {from: left, find: [[$verb_tags, MD], S, SINV, ADJP, NP]}
    - {from: left, except: $punctuation}
  SQ:
    - {from: left, find: [[$verb_tags], VP, SQ, MD, S]}
    - {from: left, except: $punctuation}
  SBAR:
    - {from: right, find: [IN]}
    - {from: left, find: [S, SQ, SINV, SBAR, FRAG]}
    - {from: left, except: $punctuation}
  SBARQ:
    - {from: left, find: [SQ, S, SINV, SBARQ, FRAG, SBAR]}
    - {from: left, except: $punctuation}
  RRC: {from: left, find: [VP, ADJP, PP, NP, ADVP]}
  FRAG:
    - {from: left, find: [[S, VP], NP, ADJP, SBAR, PP, FRAG, ADVP]}
    - {from: left, except: $punctuation}
  TITLE: FRAG
  HEADING: FRAG
  CAPTION: FRAG
  CIT: FRAG
  X: FRAG
  ROOT: FRAG
  PRN:
    - {from: left, find: [VP, [S, SINV, SQ], CC, SBAR, NP, PP, ADJP, ADVP]}
    - {from: left, except: $punctuation}
  UCP: {from: left, except: $punctuation}
  INTJ: UCP
  EDITED: UCP
  LST: UCP
  "*": {from: left, except: $punctuation}
