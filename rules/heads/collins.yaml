format: 1
name: collins-heads
description: The head table of Collins (1999), with NML and NX read as NP and JJP as ADJP
include: [english]
heads:
  ADJP: {from: left, find: [NNS, QP, NN, $, ADVP, JJ, VBN, VBG, ADJP, JJR, NP, JJS, DT, FW, RBR, RBS, SBAR, RB]}
  JJP: ADJP
  ADVP: {from: right, find: [RB, RBR, RBS, FW, ADVP, TO, CD, JJR, JJ, IN, NP, JJS, NN]}
  CONJP: {from: right, find: [CC, RB, IN]}
  FRAG: {from: right}
  UCP: {from: right}
  INTJ: {from: left}
  PRN: {from: left}
  LST: {from: right, find: [LS, ":"]}
  NAC: {from: left, find: [NN, NNS, NNP, NNPS, NP, NAC, EX, $, CD, QP, PRP, VBG, JJ, JJS, JJR, ADJP, FW]}
  NP:
    - {from: right, by: position, find: [NN, NNP, NNPS, NNS, NX, POS, JJR]}
    - {from: left, by: position, find: [NP, NML]}
    - {from: right, find: [[$, ADJP, PRN], CD, [JJ, JJS, RB, QP]]}
  NML: NP
  NX: NP
  PP: {from: right, find: [IN, TO, VBG, VBN, RP, FW]}
  PRT: {from: right, find: [RP]}
  QP: {from: left, find: [$, IN, NNS, NN, JJ, RB, DT, CD, QP, JJR, JJS]}
  RRC: {from: right, find: [VP, NP, ADVP, ADJP, PP]}
  S: {from: left, find: [TO, IN, VP, S, SBAR, ADJP, UCP, NP]}
  SBAR: {from: left, find: [WHNP, WHPP, WHADVP, WHADJP, IN, DT, S, SQ, SINV, SBAR, FRAG]}
  SBARQ: {from: left, find: [SQ, S, SINV, SBARQ, FRAG]}
  SINV: {from: left, find: [VBZ, VBD, VBP, VB, MD, AUX, VP, S, SINV, ADJP, NP]}
  SQ: {from: left, find: [VBZ, VBD, VBP, VB, MD, AUX, VP, SQ]}
  VP: {from: left, find: [TO, VBD, VBN, MD, VBZ, VB, VBG, VBP, AUX, AUXG, VP, ADJP, NN, NNS, NP]}
  WHADJP: {from: left, find: [CC, WRB, JJ, ADJP]}
  WHADVP: {from: right, find: [CC, WRB]}
  WHNP: {from: left, find: [WDT, WP, WP$, WHADJP, WHPP, WHNP]}
  WHPP: {from: right, find: [IN, TO, FW]}
  X: {from: right}
  "*": {from: left, except: $punctuation}
