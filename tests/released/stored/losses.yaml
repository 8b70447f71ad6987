# Sorts conversion losses into the kinds of Table 7 in Miyao, Sagae and Tsujii (2007).
#
# A loss takes the first kind that has a `when` entry of which every condition holds. The conditions see
# labels and tags only, so a kind is a good guess and no diagnosis. docs/experiments.md lists them.
format: 1
kinds:
  - name: error in the gold
    group: Errors in the gold standard
    # Only a reader can tell. In your copy, list them: {sentence: [12, 40], gold: ccomp}
    when: []

  - name: text adjunct
    group: Remaining disagreements
    when:
      - label: [ta, appos, parataxis, PRN, APPO]

  - name: argument/modifier distinction
    group: Remaining disagreements
    when:
      - difference: label
        gold: &arguments [iobj, dobj, obj, obj2, pcomp, xcomp, ccomp, acomp, OBJ, IOBJ, OPRD, CLR, PRD]
        system: &modifiers [ncmod, xmod, cmod, pmod, advmod, advcl, acl, vmod, rcmod, tmod, npadvmod, obl,
          nmod, ADV, TMP, LOC, VMOD, NMOD]
      - {difference: label, gold: *modifiers, system: *arguments}

  - name: coordination
    group: Conversion errors
    when:
      - label: [conj, conj_*, cc, preconj, COORD, CONJ, CC]
      - head-tag: [CC, CCONJ]
      - dependent-tag: [CC, CCONJ]

  - name: named entity
    group: Conversion errors
    when:
      - {head-tag: &names [NNP, NNPS, PROPN], dependent-tag: *names}
      - {difference: dependent, dependent-tag: *names}
      - label: [flat, NAME, TITLE]

  - name: number expression
    group: Conversion errors
    when:
      - label: [num, number, nummod, quantmod]
      - subtype: num
      - {difference: [head, dependent, direction], dependent-tag: [CD, NUM, $]}
      - head-tag: [CD, NUM]

  - name: part of speech
    group: Remaining disagreements
    when:
      # A participle or an adjective? Only the participle has a subject.
      - {difference: [missed, spurious, slot], label: ncsubj, subtype: obj, head-tag: [JJ, VBN]}
      - {difference: label, label: [det, amod, nn, compound, prt, aux]}
      - {difference: [label, slot], subtype: [prt, part]}

  - name: lexical head
    group: Remaining disagreements
    when:
      - difference: [direction, dependent]

  - name: noun phrase structure
    group: Limitation of the treebank
    when:
      - difference: head
        head-tag: [NN*, NOUN, PROPN]
        dependent-tag: [NN*, JJ*, VBN, VBG, NOUN, PROPN, ADJ]
        gold: [ncmod, nn, amod, compound, NMOD]

  - name: attachment
    group: Remaining disagreements
    when:
      - difference: head

  - name: other
    group: Conversion errors
    when:
      - {}
