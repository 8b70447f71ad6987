format: 1
name: collins
from: ptb
to: collins
include: [collins-heads]
unmatched: dep
passes:
  - name: coordination
    mode: once
    rules:
      - name: conjunct-before-the-conjunction
        why: A head that directly follows a conjunction yields to the conjunct before it.
        match: conjunction[CC] next _[is=head] & conjunction previous first[!$punctuation]
        head: first
        examples:
          - given: (NP (NNS cats) (CC and) (NNS dogs))
            expect: ROOT(ROOT, cats) dep(cats, dogs)
