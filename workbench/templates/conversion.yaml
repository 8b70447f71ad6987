# A conversion between two schemes. Given with --rules, it replaces the shipped one for the same pair.
# Try it: `parsebridge rules test FILE`. The language is described in docs/rules.md.
format: 1
name: starter
description: Say in a line what this file does
from: sd
to: gr
include: [english]
# What becomes of source edges that no rule used: drop, keep, or a label.
unmatched: drop

lists:
  subject_control_verbs: [promise, vow]

passes:
  # Passes run in order, and so do their rules. `a -x-> b` is a source edge and `a =x=> b` an output edge.
  - name: clauses
    rules:
      - name: subject
        why: A nominal subject is a non-clausal subject.
        match: verb -nsubj-> subject
        add: verb =ncsubj=> subject
        examples:
          # A Penn tree is first converted to the source scheme.
          - given: (S (NP (NNP Kim)) (VP (VBD left)))
            expect: (ncsubj left Kim _)
      - name: object-control
        why: The object of "tell X to go" is also the subject of "go".
        match:
          - verb -dobj-> object
          - verb -xcomp-> complement
        where:
          verb: {lemma: {not: $subject_control_verbs}}
        unless: complement -nsubj|nsubjpass-> _
        add: complement =ncsubj=> object
        examples:
          # Or give the sentence in the source scheme itself.
          - given: |
              dobj(told-1, Kim-2)
              xcomp(told-1, go-4)
            expect: (ncsubj go Kim _)
          - given: |
              dobj(promised-1, Kim-2)
              xcomp(promised-1, go-4)
            never: (ncsubj go Kim _)
          # `rules test --strict` wants, for each line of `unless`, an example that would fail without it.
          - given: |
              dobj(left-1, Kim-2)
              xcomp(left-1, go-5)
              nsubj(go-5, us-3)
            never: (ncsubj go Kim _)
