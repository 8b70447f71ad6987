format: 1
name: gr-modifiers
description: What a modifier belongs to, where the sources leave it flat or attach it higher than GR does
include: [gr-kinds]
tested-with: ptb-to-gr

passes:
  - name: scope of modifiers
    mode: once
    rules:
      - name: negated-predicate
        why: After "be", a negation belongs to the adjective that is the predicate.
        match:
          - negation[RB word=not|n't] <=ncmod= be[word=$be] =xcomp=> adjective[$adjective_tags]
          - negation next-word[$adverb_tags]+ adjective
        attach: adjective =ncmod=> negation
        examples:
          given: (S (NP (PRP It)) (VP (VBZ is) (RB not) (ADJP (JJ clear))))
          expect: (ncmod _ clear not)
      - name: shared-premodifier
        why: In "large banks and thrifts" what precedes the first noun modifies both, if the second stands bare.
        match:
          - conjunction[CC] next-word second[NNS] <=conj= conjunction
          - conjunction previous-word first[NNS] <=conj= conjunction
          - not conjunction =conj=> _ before first
        move: first =ncmod=> modifier & modifier[$adjective_tags|VBN|CD] before first to conjunction
        examples:
          given: (NP (JJ large) (NNS banks) (CC and) (NNS thrifts))
          expect: (ncmod _ and large)
      - name: specified-noun
        why: A noun such as "industry" or "market" needs the noun before it, so the two belong together.
        match:
          - second[NN|NNS word=$specified_nouns] previous-word first[NN|NNS]
          - second <=ncmod= noun =ncmod=> first & second before noun
        attach: second =ncmod=> first
        examples:
          given: (NP (DT an) (NN auto) (NN industry) (NN analyst))
          expect: (ncmod _ industry auto) (ncmod _ analyst industry)
      - name: ordinal-of-period
        why: In "the third quarter loss" the ordinal counts the period.
        match:
          - period[NN word=quarter|half|century] previous-word ordinal[word=$ordinals]
          - period <=ncmod= noun =ncmod=> ordinal
        attach: period =ncmod(num)=> ordinal
        examples:
          given: (NP (DT a) (JJ ninth) (NN century) (NN church))
          expect: (ncmod num century ninth)
      - name: figure-of-measure
        why: In "a 30 point drop" the figure counts the unit of measure.
        match:
          - unit[NN|NNS word=$measures] previous-word _[CD] previous-word[CD]* figure[CD]
          - unit <=ncmod= noun =ncmod=> figure & unit before noun
        attach: unit =ncmod(num)=> figure
        examples:
          given: (NP (DT a) (CD 30) (NN point) (NN drop))
          expect: (ncmod num point 30) (ncmod _ drop point)
      - name: such-a
        why: '"such" before an article is a determiner too.'
        match: such[word=such] next-word _[DT] <=det= noun =ncmod=> such
        relabel: noun =det=> such
        examples:
          given: (NP (PDT such) (DT a) (NN swing))
          expect: (det swing such)
