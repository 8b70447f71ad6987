format: 1
name: my-heads
heads:
  S: {from: left, find: [VP]}
  VP: {from: left, find: [VP, VBD, VB]}
  NP:
    - {from: right, by: position, find: [NN, NNS, NNP]}
    - {from: left, except: [DT]}
  PP: {from: right, find: [NP]}
  WHPP: PP
  "*": {from: left}
