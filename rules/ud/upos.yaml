format: 1
name: upos
description: Universal part-of-speech tags, from Penn tags and UD relations
include: [ud-words]
tested-with: sd-basic-to-ud

lists:
  indefinite_pronouns: [something, anything, nothing, everything, someone, anyone, everyone, somebody, anybody,
    nobody, everybody, none]

passes:
  - name: universal tags
    mode: first
    rules:
      - name: upos-auxiliary
        why: Modals, auxiliaries and copulas, and "be" unless it says that something exists.
        match: word[MD|$verb_tags]
        any:
          - word[MD]
          - word <-aux|aux:pass|cop- _
          - word[word=$be] & not word -expl-> _
        set: word[upos=AUX]
        examples:
          given: (VP (VBZ is) (VP (VBG running)))
          expect: is[upos=AUX] running[upos=VERB]
      - name: upos-verb
        why: Any other verb.
        match: word[$verb_tags]
        set: word[upos=VERB]
        examples:
          given: (VP (VB run))
          expect: run[upos=VERB]
      - name: upos-symbol
        why: Currency signs, "%" and the like.
        match: word[$|#|SYM|NFP|NN]
        any:
          - word[word=%]
          - word[!NN] <-!punct- _
        set: word[upos=SYM]
        examples:
          given: (NP (CD 5) (NN %))
          expect: '%[upos=SYM]'
      - name: upos-punctuation
        why: Punctuation marks.
        match: word[$punctuation|SYM|SU]
        set: word[upos=PUNCT]
        examples:
          given: (S (VP (VB Go)) (. !))
          expect: '![upos=PUNCT]'
      - name: upos-determiner
        why: A determiner that has a noun.
        match: word[DT|PDT|WDT|WP] & word <-det|det:predet- _
        set: word[upos=DET]
        examples:
          given: (NP (DT this) (NN map))
          expect: this[upos=DET]
      - name: upos-lone-determiner
        why: An article or quantifier stays a determiner without its noun.
        match: word[DT|PDT word!=this|that|these|those] & not word <-cc:preconj- _
        set: word[upos=DET]
        examples:
          given: (S (NP (DT All)) (VP (VBD left)))
          expect: All[upos=DET]
      - name: upos-conjunction
        why: Conjunctions, with "both" and "either" before them.
        match: word[CC|DT]
        any:
          - word[CC]
          - word <-cc:preconj- _
        set: word[upos=CCONJ]
        examples:
          given: (NP (NN tea) (CC or) (NN rum))
          expect: or[upos=CCONJ]
      - name: upos-pronoun
        why: Pronouns, with determiners that stand alone and words like "something".
        match: word[PRP|PRP$|WP|WP$|EX|DT|PDT|WDT|NN]
        unless: word[NN word!=$indefinite_pronouns]
        set: word[upos=PRON]
        examples:
          - given: (NP (DT this))
            expect: this[upos=PRON]
          - given: (NP (NN DNA))
            never: DNA[upos=PRON]
      - name: upos-noun
        why: Common nouns.
        match: word[NN|NNS]
        set: word[upos=NOUN]
        examples:
          given: (NP (NNS maps))
          expect: maps[upos=NOUN]
      - name: upos-adjective-in-name
        why: An adjective stays one in a name.
        match: word[NNP word=$name_adjectives] & word <-amod- _
        set: word[upos=ADJ]
        examples:
          given: (NP (NNP Royal) (NNP Opera))
          expect: Royal[upos=ADJ]
      - name: upos-name
        why: Proper nouns.
        match: word[$proper_tags|ADD]
        set: word[upos=PROPN]
        examples:
          given: (NP (NNP Kim))
          expect: Kim[upos=PROPN]
      - name: upos-particle
        why: Infinitival "to", the possessive ending and "not".
        match: word[TO|POS|RB]
        unless:
          - word[TO] <-case|fixed- _
          - word[RB word!=not|n't|n’t|nt]
        set: word[upos=PART]
        examples:
          - given: (VP (TO to) (VP (VB go)))
            expect: to[upos=PART]
          - given: (PP (TO to) (NP (NNP Oslo)))
            never: to[upos=PART]
          - given: (ADVP (RB soon))
            never: soon[upos=PART]
      - name: upos-subordinator
        why: A preposition that introduces a clause.
        match: word[IN] & word <-mark- _
        set: word[upos=SCONJ]
        examples:
          given: (SBAR (IN if) (S (NP (PRP we)) (VP (VBP go))))
          expect: if[upos=SCONJ]
      - name: upos-preposition
        why: Any other preposition, and the particle of a verb.
        match: word[IN|TO|RP]
        set: word[upos=ADP]
        examples:
          given: (PP (TO to) (NP (NNP Oslo)))
          expect: to[upos=ADP]
      - name: upos-adjective
        why: Adjectives.
        match: word[$adjective_tags|AFX]
        set: word[upos=ADJ]
        examples:
          given: (ADJP (JJ old))
          expect: old[upos=ADJ]
      - name: upos-adverb
        why: Adverbs.
        match: word[$adverb_tags|WRB]
        set: word[upos=ADV]
        examples:
          given: (ADVP (RB soon))
          expect: soon[upos=ADV]
      - name: upos-number
        why: Numbers, and the figures or letters that mark the items of a list.
        match: word[CD|LS]
        any:
          - word[CD]
          - word[form~"*[0-9A-Za-z]*"]
        set: word[upos=NUM]
        examples:
          given: (NP (CD two))
          expect: two[upos=NUM]
      - name: upos-interjection
        why: Interjections.
        match: word[UH]
        set: word[upos=INTJ]
        examples:
          given: (INTJ (UH oh))
          expect: oh[upos=INTJ]
      - name: upos-other
        why: Foreign words, bullets and whatever has no known tag.
        match: word[upos=""]
        set: word[upos=X]
        examples:
          given: (NP (FW vitro))
          expect: vitro[upos=X]
