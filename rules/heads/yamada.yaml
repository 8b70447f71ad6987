format: 1
name: yamada-heads
description: The head table of Yamada and Matsumoto (2003), with NML read as NP and JJP as ADJP
include: [english]
heads:
  ADJP: {from: right, find: [NNS, QP, NN, $, ADVP, JJ, VBN, VBG, ADJP, JJR, NP, JJS, DT, FW, RBR, RBS, SBAR, RB]}
  JJP: ADJP
  ADVP: {from: left, find: [RB, RBR, RBS, FW, ADVP, TO, CD, JJR, JJ, IN, NP, JJS, NN]}
  CONJP: {from: left, find: [CC, RB, IN]}
  FRAG: {from: left}
  UCP: {from: left}
  INTJ: {from: right}
  PRN: {from: right, except: $punctuation}
  LST: {from: left, find: [LS, ":"]}
  NAC: {from: right, find: [$noun_tags, NP, NAC, EX, $, CD, QP, PRP, VBG, JJ, JJS, JJR, ADJP, FW]}
  NP: {from: right, find: [[POS, $noun_tags], NX, JJR, CD, JJ, JJS, RB, QP, [NP, NML]]}
  NML: NP
  NX: NP
  PP: {from: left, find: [IN, TO, VBG, VBN, RP, FW]}
  PRT: {from: left, find: [RP]}
  QP: {from: right, find: [$, IN, NNS, NN, JJ, RB, DT, CD, QP, JJR, JJS]}
  RRC: {from: left, find: [VP, NP, ADVP, ADJP, PP]}
  S: {from: right, find: [TO, IN, VP, S, SBAR, ADJP, UCP, NP]}
  SBAR: {from: right, find: [WHNP, WHPP, WHADVP, WHADJP, IN, DT, S, SQ, SINV, SBAR, FRAG]}
  SBARQ: {from: right, find: [SQ, S, SINV, SBARQ, FRAG]}
  SINV: {from: right, find: [VBZ, VBD, VBP, VB, MD, AUX, VP, S, SINV, ADJP, NP]}
  SQ: {from: right, find: [VBZ, VBD, VBP, VB, MD, AUX, VP, SQ]}
  VP: {from: left, find: [VBD, VBN, MD, VBZ, VB, VBG, VBP, AUX, AUXG, VP, ADJP, NN, NNS, NP]}
  WHADJP: {from: right, find: [CC, WRB, JJ, ADJP]}
  WHADVP: {from: left, find: [CC, WRB]}
  WHNP: {from: right, find: [WDT, WP, WP$, WHADJP, WHPP, WHNP]}
  WHPP: {from: left, find: [IN, TO, FW]}
  X: {from: right}
  "*": {from: left, except: $punctuation}
