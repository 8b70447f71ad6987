format: 1
name: ud-noun-phrases
description: The structure inside noun phrases, which Penn trees and parsers leave flat
include: [ud-words, ud-punctuation]
tested-with: sd-basic-to-ud

lists:
  nouns_of_measure: [scale, term, level, quality, speed, century, school, class, range, intensity, income, risk, cost,
    end, distance]
  adjectives_of_measure: [high, low, long, short, large, small, primary, secondary, middle, upper, lower, top,
    elementary]

passes:
  - name: inside noun phrases
    mode: once
    rules:
      - name: coordinated-modifiers
        why: Two modifiers around a conjunction are conjuncts, though a flat phrase hangs all three from the noun.
        match:
          - conjunction[CC] <-cc- noun & conjunction before noun
          - conjunction word-before first <-amod|nn|num- noun
          - conjunction next-word second <-amod|nn|num- noun
        attach: [first -conj-> second, second -cc-> conjunction]
        examples:
          given: |
            1 red _ JJ JJ _ 4 amod _ _
            2 and _ CC CC _ 4 cc _ _
            3 oak _ NN NN _ 4 nn _ _
            4 boats _ NNS NNS _ 0 root _ _
          expect: conj(red, oak) cc(oak, and)
      - name: hyphened-compound
        why: The first part of "short-lived" or "push-ups" forms a compound with the second.
        match:
          - hyphen[HYPH] previous-word first[JJ|VB] <-amod|dep|parataxis- second[JJ|VBN|VBG|NNS]
          - hyphen next-word second
        relabel: second -nn-> first
        examples:
          given: (ADJP (JJ short) (HYPH -) (JJ lived))
          expect: compound(lived, short)
      - name: hyphened-modifiers
        why: Two modifiers with a hyphen between them are one phrase.
        match: hyphen[HYPH] previous-word first <-nn|amod|num@relation- head & hyphen next-word second <-nn|amod- head
        attach: second -@relation-> first
        examples:
          given: (NP (NN river) (HYPH -) (NN boat) (NNS trips))
          expect: compound(boat, river)
      - name: a-couple
        why: '"a couple" before a noun is a phrase of its own.'
        match: couple[word=couple] <-nn|num- noun & couple previous-word article[word=a]
        attach: [noun -nmod:unmarked-> couple, couple -det-> article]
        examples:
          given: (NP (DT a) (NN couple) (NNS days))
          expect: det(couple, a) nmod:unmarked(days, couple)
      - name: else
        why: '"else" is an adverb, even after a pronoun.'
        match: else[word=else] <-amod- head
        relabel: head -advmod-> else
        examples:
          given: |
            1 someone _ NN NN _ 0 root _ _
            2 else _ RB RB _ 1 amod _ _
          expect: advmod(someone, else)
      - name: year-set-off
        why: A year after a comma or in brackets says when.
        match:
          - year[CD word~"[12][0-9][0-9][0-9]"] previous-word _[,|-LRB-] & year <-amod|appos|dep|parataxis- head
          - head before year
        relabel: head -npadvmod-> year
        examples:
          given: (NP (NP (NNP Lee)) (, ,) (NP (CD 1990)))
          expect: nmod:unmarked(Lee, 1990)
      - name: number-of-unit
        why: A number counts its unit, even inside a quantity.
        match: unit -number-> number[CD] & unit[NN|NNS]
        relabel: unit -num-> number
        examples:
          given: |
            1 6 _ CD CD _ 2 number _ _
            2 month _ NN NN _ 0 root _ _
          expect: nummod(month, 6)
      - name: name-in-compound
        why: Two proper nouns before a common noun are one name.
        match: noun -nn-> second[NNP|NNPS] previous-word first[NNP] <-nn- noun & noun[NN|NNS]
        attach: second -nn-> first
        examples:
          given: (NP (DT the) (NNP Ann) (NNP Lee) (NN archive))
          expect: flat(Ann, Lee) compound(archive, Ann)
      - name: name-after-relation
        why: In "my friend Kim" the name is in apposition to the noun.
        match: name -nn-> role[NN] & name[NNP] -poss-> _ & role next-word _[NNP]
        promote: role -appos-> name
        move: name -!nn|appos-> earlier & earlier before role to role
        examples:
          given: (NP (PRP$ my) (NN friend) (NNP Kim))
          expect: appos(friend, Kim) nmod:poss(friend, my)
      - name: numbered-modifier
        why: In "Phase 2 trials" the number belongs to the name before it.
        match: noun -num|nn-> number[CD] previous-word name[NNP word!=$months] <-nn|amod- noun
        attach: [name -flat-> number, noun -nn-> name]
        examples:
          given: (NP (NNP Phase) (CD 2) (NNS trials))
          expect: flat(Phase, 2) compound(trials, Phase)
      - name: hour-and-year
        why: The number heads "4 p.m." and "500 BC".
        match: half[word=a.m.|p.m.|am|pm|bc|bce|ad|ce|b.c.|a.d.] -num-> hour[CD]
        promote: hour -nmod:unmarked-> half
        move: half -*-> _ to hour
        examples:
          given: (NP (CD 4) (NN p.m.))
          expect: nmod:unmarked(4, p.m.)
      - name: degree-of-degree
        why: In "far less dry" the first adverb modifies the second.
        match:
          - first[RB word=far|much|even|very|as|so] next-word second[word=more|less|much|first|many|little] <-advmod|amod- head -advmod-> first
        attach: second -advmod-> first
        examples:
          given: (ADJP (RB far) (RBR less) (JJ dry))
          expect: advmod(less, far)
      - name: adjectives-share-noun
        why: In "a long and dull day" the article and both adjectives belong to the noun.
        match:
          - first[JJ|JJS] -det-> _ & first -conj-> noun[NN|NNS] -amod-> second & second previous-word _[CC|RB|RBS]
          - not noun -det|poss-> _
        promote: noun -amod-> first
        move: first -*-> _ to noun
        attach: first -conj-> second
        examples:
          given: |
            1 a _ DT DT _ 2 det _ _
            2 long _ JJ JJ _ 0 root _ _
            3 and _ CC CC _ 2 cc _ _
            4 dull _ JJ JJ _ 5 amod _ _
            5 day _ NN NN _ 2 conj _ _
          expect: det(day, a) amod(day, long) conj(long, dull)
      - name: adjective-of-measure
        why: In "high speed trains" the adjective modifies the noun of measure.
        match:
          - measure[NN word=$nouns_of_measure] previous-word adjective[JJ word=$adjectives_of_measure]
          - adjective <-amod- noun -nn-> measure
        attach: measure -amod-> adjective
        examples:
          given: (NP (JJ high) (NN speed) (NNS trains))
          expect: amod(speed, high)
      - name: weekday-before-date
        why: A weekday heads the date that follows it.
        match: weekday[word=$weekdays] <-nn|tmod|npadvmod|nmod:unmarked- day[CD|NN] -nmod:unmarked-> _[word=$months]
        promote: weekday -appos-> day
        move: day -case-> _ to weekday
        examples:
          given: |
            1 Monday _ NNP NNP _ 2 nn _ _
            2 May _ NNP NNP _ 0 root _ _
            3 5 _ CD CD _ 2 num _ _
          expect: appos(Monday, 5)
