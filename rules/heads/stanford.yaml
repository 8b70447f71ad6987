format: 1
name: stanford-heads
description: Heads for Stanford Dependencies, in which content words win
include: [english]
heads:
  NP:
    - {from: right, by: position, find: [NN, NNP, NNPS, NNS, NX, NML, JJR, WP]}
    - {from: left, find: [NP, PRP]}
    - {from: right, find: [[$, ADJP, FW], CD, [JJ, JJS, QP, DT, WDT, PRN, RB, RBR, ADVP], [VP, VB, VBZ, VBD, VBP]]}
    - {from: left, find: [POS]}
    - {from: left, except: $punctuation}
  NX: NP
  NML: NP
  WHNP:
    - {from: right, by: position, find: [NN, NNP, NNPS, NNS, NX, NML, JJR, WP]}
    - {from: left, find: [WHNP, NP]}
    - {from: right, find: [[$, ADJP, PRN, FW], CD, [JJ, JJS, RB, QP]]}
    - {from: left, find: [WHPP, WHADJP, WP$, WDT]}
    - {from: left, except: $punctuation}
  NAC: NP
  QP:
    - {from: right, find: [$, NNS, NN, CD, JJ, PDT, DT, IN, RB, QP, JJR, JJS]}
    - {from: right, except: $punctuation}
  # A fixed expression inside a quantity, such as "more than".
  XS: {from: right, find: [IN]}
  ADJP:
    - {from: left, find: [$]}
    - {from: right, by: position, find: [NNS, NN, NNP, NNPS, JJ, JJR, JJS, QP, VBN, VBG]}
    - {from: left, find: [ADJP]}
    - {from: right, by: position, find: [JJP, DT, RB, RBR, CD, IN, VBD]}
    - {from: left, find: [ADVP, NP]}
    - {from: left, except: $punctuation}
  JJP: ADJP
  WHADJP:
    - {from: left, find: [ADJP, JJ, JJR, WP]}
    - {from: right, find: [RB]}
    - {from: right, except: $punctuation}
  ADVP:
    - {from: left, find: [ADVP, IN]}
    - {from: right, find: [[RB, RBR, RBS, JJ, JJR, JJS], [RP, DT, NN, CD, NP, VBN, NNP, CC, FW, NNS, ADJP, NML]]}
    - {from: right, except: $punctuation}
  WHADVP:
    - {from: right, by: position, find: [WRB, WHADVP, RB, JJ]}
    - {from: right, except: $punctuation}
  PP:
    - {from: right, find: [IN, TO, VBG, VBN, RP, FW, JJ, SYM]}
    - {from: left, find: [PP]}
    - {from: left, except: $punctuation}
  WHPP: {from: right, find: [IN, TO, FW]}
  PRT: {from: right, find: [RP]}
  CONJP: {from: right, find: [CC, VB, JJ, RB, IN]}
  VP:
    - {from: left, find: [TO, VBD, VBN, MD, VBZ, VB, VBG, VBP, AUX, AUXG, VP, ADJP, NN, NNS, JJ, NP, NNP]}
    - {from: left, except: $punctuation}
  S:
    - {from: left, find: [VP, S, FRAG, SBAR, ADJP, UCP, TO]}
    - {from: right, find: [NP]}
    - {from: right, except: $punctuation}
  SBAR:
    - {from: left, find: [S, SQ, SINV, SBAR, FRAG, VP, WHNP, WHPP, WHADVP, WHADJP, IN, DT]}
    - {from: left, except: $punctuation}
  SBARQ:
    - {from: left, find: [SQ, S, SINV, SBARQ, FRAG, SBAR]}
    - {from: left, except: $punctuation}
  SQ:
    - {from: left, find: [VP, SQ, ADJP, VB, VBZ, VBD, VBP, MD, AUX, AUXG]}
    - {from: left, except: $punctuation}
  SINV:
    - {from: left, find: [VBZ, VBD, VBP, VB, MD, VBN, AUX, VP, S, SINV, ADJP, NP]}
    - {from: left, except: $punctuation}
  RRC:
    - {from: left, find: [RRC]}
    - {from: right, find: [VP, ADJP, NP, PP, ADVP]}
  FRAG:
    - {from: left, find: [IN]}
    - {from: right, find: [RB]}
    - {from: left, find: [NP, ADJP, ADVP, FRAG, S, SBAR, VP]}
    - {from: left, except: $punctuation}
  # The wrappers of whole units in CRAFT.
  TITLE: FRAG
  HEADING: FRAG
  CAPTION: FRAG
  CIT: FRAG
  PRN:
    - {from: left, find: [VP, SQ, S, SINV, SBAR, NP, ADJP, PP, ADVP, INTJ, WHNP, NAC, VBP, JJ, NN, NNP]}
    - {from: left, except: $punctuation}
  UCP: {from: left, except: $punctuation}
  INTJ: UCP
  EDITED: UCP
  LST: {from: right, find: [LS, ":"]}
  X:
    - {from: right, find: [S, VP, ADJP, NP, SBAR, PP, X]}
    - {from: right, except: $punctuation}
  ROOT:
    - {from: left, find: [S, SQ, SINV, SBAR, FRAG]}
    - {from: left, except: $punctuation}
  "*": {from: left, except: $punctuation}
