format: 1
name: conll2007-adverbials
description: conll2007, but CLR, LOC and the other adverbial function tags stay as labels
extends: conll2007
from: ptb
to: conll2007-adverbials
passes:
  - name: relations
    rules:
      - name: closely-related
        before: tagged-adverbial
        why: CLR marks what lies between complement and adjunct, whatever else the phrase says.
        match: phrase[$phrases function=CLR] parent _[!UCP+]
        label: CLR
        examples:
          given: (VP (VB rely) (PP-CLR (IN on) (NP (NN luck))))
          expect: CLR(rely, on)
      - name: kind-of-adverbial
        before: tagged-adverbial
        why: An adverbial function tag is the label.
        match: phrase[$phrases function=$adverbial_functions] parent _[!UCP+]
        set: phrase[function!=$unlabelled_functions]
        label: "{phrase.functions}"
        examples:
          given: (VP (VB live) (PP-LOC (IN in) (NP (NNP Oslo))))
          expect: LOC(live, in)
