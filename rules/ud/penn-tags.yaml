format: 1
name: penn-tags
description: Penn tags for words that have no XPOS, from their UPOS and features or, without those, their endings
include: [upos]
tested-with: ud-to-sd-basic

lists:
  straight_quotes: ['"']

kinds:
  ing_form:
    - it[feats~*VerbForm=Ger*|*Tense=Pres*VerbForm=Part*]
    - it[feats="" word~*ing] & not it -mark-> _[word=to]
  past_participle:
    - it[feats~*VerbForm=Part*]
    - it[feats=""] -aux:pass-> _
    - it[feats=""] -aux-> _[word=$have]
    - it[feats="" word~*ed] <-acl|amod- _
  past_tense:
    - it[feats~*Tense=Past*]
    - it[feats="" word~*ed|was|were|had|did]
  third_person:
    - it[feats~*Number=Sing*Person=3*Tense=Pres*]
    - it[feats="" word~*s word!~*ss]
  present_tense:
    - it[feats~*Tense=Pres*]
    - it[feats=""] -nsubj-> _ & not it -aux-> _
    - it[feats="" word=am|are]
  particle: it <-compound:prt- _
  quote:
    - it[word=”|’|''|']
    - it[is=straight_quote]
  opening_quote:
    - it[word=“|‘|``|`]
    - it[is=straight_quote] <-punct- head & it before head
  straight_quote: it[word=$straight_quotes]

passes:
  - name: untagged words
    mode: once
    rules:
      - name: untagged
        why: Only words without a Penn tag need one.
        match: word[tag=""]
        set: word[mark=untagged]
        examples:
          given: 1 map _ NOUN _ _ 0 root _ _
          expect: map[tag=NN]

  - name: penn tags
    mode: first
    rules:
      - name: tag-possessive-pronoun
        why: A possessive pronoun before its noun.
        match: word[mark=untagged upos=PRON|DET feats~*Poss=Yes* word!=whose|mine|yours|hers|ours|theirs]
        set: word[tag=PRP$]
        examples:
          given: 1 our _ PRON _ Poss=Yes 0 root _ _
          expect: our[tag=PRP$]
      - name: tag-whose
        why: The possessive wh-word.
        match: word[mark=untagged upos=PRON|DET word=whose]
        set: word[tag=WP$]
        examples:
          given: 1 whose _ PRON _ _ 0 root _ _
          expect: whose[tag=WP$]
      - name: tag-wh-pronoun
        why: The wh-pronouns.
        match: word[mark=untagged upos=PRON word=who|whom|what|whoever]
        set: word[tag=WP]
        examples:
          given: 1 who _ PRON _ _ 0 root _ _
          expect: who[tag=WP]
      - name: tag-wh-determiner
        why: The wh-determiners.
        match: word[mark=untagged upos=PRON|DET word=which|what|whichever|whatever]
        set: word[tag=WDT]
        examples:
          given: 1 which _ PRON _ _ 0 root _ _
          expect: which[tag=WDT]
      - name: tag-relative-that
        why: Relative "that".
        match: word[mark=untagged upos=PRON feats~*PronType=Rel*]
        set: word[tag=WDT]
        examples:
          given: 1 that _ PRON _ PronType=Rel 0 root _ _
          expect: that[tag=WDT]
      - name: tag-there
        why: Existential "there".
        match: word[mark=untagged upos=PRON word=there]
        set: word[tag=EX]
        examples:
          given: 1 there _ PRON _ _ 0 root _ _
          expect: there[tag=EX]
      - name: tag-demonstrative
        why: A determiner keeps its Penn tag when it stands alone.
        match: word[mark=untagged upos=PRON word=this|that|these|those|all|some|any|each|both|another|either|neither]
        set: word[tag=DT]
        examples:
          given: 1 this _ PRON _ _ 0 root _ _
          expect: this[tag=DT]
      - name: tag-indefinite
        why: The Penn Treebank takes "something" for a noun.
        match: word[mark=untagged upos=PRON word=$indefinite_pronouns]
        set: word[tag=NN]
        examples:
          given: 1 nobody _ PRON _ _ 0 root _ _
          expect: nobody[tag=NN]
      - name: tag-pronoun
        why: Any other pronoun.
        match: word[mark=untagged upos=PRON]
        set: word[tag=PRP]
        examples:
          given: 1 we _ PRON _ _ 0 root _ _
          expect: we[tag=PRP]
      - name: tag-determiner
        why: Any other determiner.
        match: word[mark=untagged upos=DET]
        set: word[tag=DT]
        examples:
          given: 1 the _ DET _ _ 0 root _ _
          expect: the[tag=DT]
      - name: tag-plural-noun
        why: A plural noun.
        match: word[mark=untagged upos=NOUN feats~*Number=Plur*|*Number=Ptan*]
        set: word[tag=NNS]
        examples:
          given: 1 maps _ NOUN _ Number=Plur 0 root _ _
          expect: maps[tag=NNS]
      - name: tag-noun
        why: Any other noun.
        match: word[mark=untagged upos=NOUN]
        set: word[tag=NN]
        examples:
          given: 1 map _ NOUN _ _ 0 root _ _
          expect: map[tag=NN]
      - name: tag-plural-name
        why: A plural name.
        match: word[mark=untagged upos=PROPN feats~*Number=Plur*]
        set: word[tag=NNPS]
        examples:
          given: 1 Alps _ PROPN _ Number=Plur 0 root _ _
          expect: Alps[tag=NNPS]
      - name: tag-name
        why: Any other name.
        match: word[mark=untagged upos=PROPN]
        set: word[tag=NNP]
        examples:
          given: 1 Kim _ PROPN _ _ 0 root _ _
          expect: Kim[tag=NNP]
      - name: tag-modal
        why: A modal.
        match: word[mark=untagged upos=AUX word=$modals]
        set: word[tag=MD]
        examples:
          given: 1 must _ AUX _ _ 0 root _ _
          expect: must[tag=MD]
      - name: tag-gerund
        why: A gerund or present participle.
        match: word[mark=untagged upos=VERB|AUX is=ing_form]
        set: word[tag=VBG]
        examples:
          given: 1 going _ VERB _ VerbForm=Ger 0 root _ _
          expect: going[tag=VBG]
      - name: tag-participle
        why: A past participle.
        match: word[mark=untagged upos=VERB|AUX is=past_participle]
        set: word[tag=VBN]
        examples:
          given: 1 gone _ VERB _ VerbForm=Part 0 root _ _
          expect: gone[tag=VBN]
      - name: tag-past
        why: The past tense.
        match: word[mark=untagged upos=VERB|AUX is=past_tense]
        set: word[tag=VBD]
        examples:
          given: 1 went _ VERB _ Tense=Past 0 root _ _
          expect: went[tag=VBD]
      - name: tag-third-person
        why: The third person singular of the present.
        match: word[mark=untagged upos=VERB|AUX is=third_person]
        set: word[tag=VBZ]
        examples:
          given: 1 goes _ VERB _ Number=Sing|Person=3|Tense=Pres 0 root _ _
          expect: goes[tag=VBZ]
      - name: tag-present
        why: The rest of the present.
        match: word[mark=untagged upos=VERB|AUX is=present_tense]
        set: word[tag=VBP]
        examples:
          given: 1 go _ VERB _ Tense=Pres 0 root _ _
          expect: go[tag=VBP]
      - name: tag-verb
        why: Infinitives, imperatives and subjunctives.
        match: word[mark=untagged upos=VERB|AUX]
        set: word[tag=VB]
        examples:
          given: 1 go _ VERB _ VerbForm=Inf 0 root _ _
          expect: go[tag=VB]
      - name: tag-comparative
        why: A comparative adjective.
        match: word[mark=untagged upos=ADJ feats~*Degree=Cmp*]
        set: word[tag=JJR]
        examples:
          given: 1 older _ ADJ _ Degree=Cmp 0 root _ _
          expect: older[tag=JJR]
      - name: tag-superlative
        why: A superlative adjective.
        match: word[mark=untagged upos=ADJ feats~*Degree=Sup*]
        set: word[tag=JJS]
        examples:
          given: 1 oldest _ ADJ _ Degree=Sup 0 root _ _
          expect: oldest[tag=JJS]
      - name: tag-adjective
        why: Any other adjective.
        match: word[mark=untagged upos=ADJ]
        set: word[tag=JJ]
        examples:
          given: 1 old _ ADJ _ _ 0 root _ _
          expect: old[tag=JJ]
      - name: tag-wh-adverb
        why: The wh-adverbs.
        match: word[mark=untagged upos=ADV|SCONJ word=when|where|why|how|whenever|wherever|whereby]
        set: word[tag=WRB]
        examples:
          given: 1 why _ ADV _ _ 0 root _ _
          expect: why[tag=WRB]
      - name: tag-comparative-adverb
        why: A comparative adverb.
        match: word[mark=untagged upos=ADV feats~*Degree=Cmp*]
        set: word[tag=RBR]
        examples:
          given: 1 sooner _ ADV _ Degree=Cmp 0 root _ _
          expect: sooner[tag=RBR]
      - name: tag-superlative-adverb
        why: A superlative adverb.
        match: word[mark=untagged upos=ADV feats~*Degree=Sup*]
        set: word[tag=RBS]
        examples:
          given: 1 soonest _ ADV _ Degree=Sup 0 root _ _
          expect: soonest[tag=RBS]
      - name: tag-to
        why: '"to" has a tag of its own.'
        match: word[mark=untagged upos=PART|ADP word=to|na|ta]
        set: word[tag=TO]
        examples:
          given: 1 to _ PART _ _ 0 root _ _
          expect: to[tag=TO]
      - name: tag-adverb
        why: Any other adverb, and "not".
        match: word[mark=untagged upos=ADV|PART word!='s|'|’s|’]
        set: word[tag=RB]
        examples:
          given: 1 not _ PART _ _ 0 root _ _
          expect: not[tag=RB]
      - name: tag-possessive
        why: The possessive ending.
        match: word[mark=untagged upos=PART]
        set: word[tag=POS]
        examples:
          given: 1 's _ PART _ _ 0 root _ _
          expect: '''s[tag=POS]'
      - name: tag-particle
        why: The particle of a phrasal verb.
        match: word[mark=untagged upos=ADP is=particle]
        set: word[tag=RP]
        examples:
          given: |
            1 give _ VERB _ _ 0 root _ _
            2 up _ ADP _ _ 1 compound:prt _ _
          expect: up[tag=RP]
      - name: tag-preposition
        why: Prepositions and subordinators.
        match: word[mark=untagged upos=ADP|SCONJ]
        set: word[tag=IN]
        examples:
          given: 1 if _ ADP _ _ 0 root _ _
          expect: if[tag=IN]
      - name: tag-conjunction
        why: Conjunctions.
        match: word[mark=untagged upos=CCONJ]
        set: word[tag=CC]
        examples:
          given: 1 or _ CCONJ _ _ 0 root _ _
          expect: or[tag=CC]
      - name: tag-number
        why: Numbers.
        match: word[mark=untagged upos=NUM]
        set: word[tag=CD]
        examples:
          given: 1 two _ NUM _ _ 0 root _ _
          expect: two[tag=CD]
      - name: tag-interjection
        why: Interjections.
        match: word[mark=untagged upos=INTJ]
        set: word[tag=UH]
        examples:
          given: 1 oh _ INTJ _ _ 0 root _ _
          expect: oh[tag=UH]
      - name: tag-currency
        why: Currency signs.
        match: word[mark=untagged upos=SYM word=$|US$|£|€|¥]
        set: word[tag=$]
        examples:
          given: 1 $ _ SYM _ _ 0 root _ _
          expect: $[tag=$]
      - name: tag-percent
        why: The Penn Treebank takes "%" for a noun.
        match: word[mark=untagged upos=SYM word=%]
        set: word[tag=NN]
        examples:
          given: 1 % _ SYM _ _ 0 root _ _
          expect: '%[tag=NN]'
      - name: tag-symbol
        why: Any other symbol.
        match: word[mark=untagged upos=SYM]
        set: word[tag=SYM]
        examples:
          given: 1 + _ SYM _ _ 0 root _ _
          expect: +[tag=SYM]
      - name: tag-comma
        why: The comma.
        match: word[mark=untagged upos=PUNCT word=,]
        set: word[tag=,]
        examples:
          given: 1 , _ PUNCT _ _ 0 root _ _
          expect: ',[tag=,]'
      - name: tag-stop
        why: What ends a sentence.
        match: word[mark=untagged upos=PUNCT word=.|?|!]
        set: word[tag=.]
        examples:
          given: 1 ! _ PUNCT _ _ 0 root _ _
          expect: '![tag=.]'
      - name: tag-opening-bracket
        why: Opening brackets.
        match: word[mark=untagged upos=PUNCT word="("|"["|"{"]
        set: word[tag=-LRB-]
        examples:
          given: 1 ( _ PUNCT _ _ 0 root _ _
          expect: ([tag=-LRB-]
      - name: tag-closing-bracket
        why: Closing brackets.
        match: word[mark=untagged upos=PUNCT word=")"|"]"|"}"]
        set: word[tag=-RRB-]
        examples:
          given: 1 ) _ PUNCT _ _ 0 root _ _
          expect: )[tag=-RRB-]
      - name: tag-opening-quote
        why: A quotation mark before its head.
        match: word[mark=untagged upos=PUNCT is=opening_quote]
        set: word[tag=``]
        examples:
          given: 1 “ _ PUNCT _ _ 0 root _ _
          expect: “[tag=``]
      - name: tag-closing-quote
        why: Any other quotation mark.
        match: word[mark=untagged upos=PUNCT is=quote]
        set: word[tag='']
        examples:
          given: 1 ” _ PUNCT _ _ 0 root _ _
          expect: ”[tag='']
      - name: tag-mark
        why: Colons, dashes and the rest.
        match: word[mark=untagged upos=PUNCT]
        set: word[tag=:]
        examples:
          given: 1 -- _ PUNCT _ _ 0 root _ _
          expect: --[tag=:]
      - name: tag-other
        why: Foreign words.
        match: word[mark=untagged upos=X]
        set: word[tag=FW]
        examples:
          given: 1 vitro _ X _ _ 0 root _ _
          expect: vitro[tag=FW]
