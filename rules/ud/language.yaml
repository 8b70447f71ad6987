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
        why: Three function words that English lacks, in one sentence, are no accident.
        match:
          - first[mark=unknown mark!=warned] & not first previous-word+ _[mark=unknown]
          - first next-word+ second[mark=unknown] next-word+ _[mark=unknown]
        set: first[mark=warned]
        warn: sentences that are plainly not English, for which these rules were not written
        examples:
          given: |
            1 le _ DET _ _ 2 det _ _
            2 chat _ NOUN _ _ 0 root _ _
            3 et _ CCONJ _ _ 6 cc _ _
            4 dans _ ADP _ _ 6 case _ _
            5 la _ DET _ _ 6 det _ _
            6 rue _ NOUN _ _ 2 conj _ _
          expect: det(rue, la)
