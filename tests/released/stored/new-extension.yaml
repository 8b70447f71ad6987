# Amends another rule file wherever that is used. Give it with --rules.
# `parsebridge rules coverage` lists the rules that there are, and `rules explain` shows their passes.
format: 1
name: starter
description: Say in a line what this file changes
extends: ptb-to-gr
# Rules or passes to switch off:
# disable: [NAME]

lists:
  # A list with an inherited name replaces it, unless it names itself: `be: [$be, ain't]`.
  discourse_words: [well, oh, okay]

passes:
  # A new pass runs last, unless it has `before:` or `after:`. A pass with an inherited name gains these rules,
  # and a rule with an inherited name replaces its namesake.
  - name: my corrections
    mode: once
    rules:
      - name: opening-discourse-word
        why: A discourse word before its clause is a modifier, and no text adjunct.
        match: verb =ta=> word[word=$discourse_words] & word before verb
        relabel: verb =ncmod(_)=> word
        examples:
          - given: (S (INTJ (UH Well)) (, ,) (NP (PRP we)) (VP (VBD won)))
            expect: (ncmod _ won Well)
            never: (ta * won Well)
