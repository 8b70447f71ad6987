format: 1
name: ud-language
description: Warns where the rules for English plainly meet another language
include: [ud-words]
tested-with: ud-to-ud-enhanced

lists:
  function_words: [$prepositions, $ud_auxiliaries, and, "&", or, nor, yet, so, that, if, because, although, though,
    unless, whereas, whether, while, once, when, na, /, the, a, an, this, these, those,
    some, any, no, all, both, each, every, either, neither, another, such, what, which, whatever, rather, according,
    due, prior, instead, next, "'", ’, "-", +, ±, ×]
  hallmarks_of_english: [the, and, but, that, with, which, this, you, they]

passes:
  - name: language
    mode: once
    rules:
      - name: unknown-function-word
        why: English has few prepositions, determiners, conjunctions and auxiliaries, and all are listed.
        match: _ -case|det|cc|mark|aux|cop-> word[word!=$function_words]
        set: word[mark=unknown]
        examples:
          given: |
            1 le _ DET _ _ 2 det _ _
            2 chat _ NOUN _ _ 0 root _ _
          expect: det(chat, le)
      - name: not-english
        why: Three function words that English lacks are no accident, unless the sentence is English speech or dialect.
        match:
          - first[mark=unknown mark!=warned] & not first previous-word+ _[mark=unknown]
          - first next-word+ second[mark=unknown] next-word+ _[mark=unknown]
        unless:
          - first previous-word+ _[word=$hallmarks_of_english]
          - first next-word+ _[word=$hallmarks_of_english]
        set: first[mark=warned]
        warn: sentences that are plainly not English, for which these rules were not written
        examples:
          - given: |
              1 le _ DET _ _ 2 det _ _
              2 chat _ NOUN _ _ 0 root _ _
              3 dans _ ADP _ _ 5 case _ _
              4 la _ DET _ _ 5 det _ _
              5 rue _ NOUN _ _ 2 nmod _ _
            expect: warning
          - given: |
              1 they _ PRON _ _ 2 nsubj _ _
              2 left _ VERB _ _ 0 root _ _
              3 cuz _ SCONJ _ _ 6 case _ _
              4 o' _ ADP _ _ 6 case _ _
              5 dat _ DET _ _ 6 det _ _
              6 noise _ NOUN _ _ 2 obl _ _
            never: warning
          - given: |
              1 cuz _ SCONJ _ _ 4 case _ _
              2 o' _ ADP _ _ 4 case _ _
              3 dat _ DET _ _ 4 det _ _
              4 noise _ NOUN _ _ 6 obl _ _
              5 they _ PRON _ _ 6 nsubj _ _
              6 left _ VERB _ _ 0 root _ _
            never: warning
