format: 1
name: ptb-to-roles
from: ptb
to: roles
include: [role-words.yaml]
unmatched: drop
heads:
  S: {from: left, find: [VP]}
  VP: {from: left, find: [VP, VBD, VB]}
  NP: {from: right, by: position, find: [NN, NNS, NNP, PRP]}
  "*": {from: left}
passes:
  - name: arguments
    mode: once
    rules:
      - name: agent
        why: The subject of a finite verb acts.
        match: verb[VBD] subject noun
        add: verb =agent=> noun
        examples:
          - given: (S (NP-SBJ (NNS Dogs)) (VP (VBD barked)))
            expect: agent(barked, Dogs)
      - name: patient
        match: noun[NP] previous verb
        where:
          verb: {tag: {like: VB*}}
        unless: noun[function=TMP]
        add: verb =patient=> noun
        set: noun[kind=thing]
      - name: place
        match:
          - phrase[PP] first preposition
          - phrase last noun
          - phrase parent verb
        any: ["phrase[function=LOC]", "phrase[function=DIR]"]
        add: verb =place_{preposition}=> noun
  - name: control
    rules:
      - name: understood-agent
        match: verb[is=controlling] =agent=> noun & verb -S-> inner
        add: inner =agent=> noun
