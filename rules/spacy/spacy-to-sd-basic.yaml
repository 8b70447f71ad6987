format: 1
name: spacy-to-sd-basic
description: Basic Stanford Dependencies, in which the predicate heads its copula and the first conjunct all the others
from: spacy
to: sd-basic
include: [english]
unmatched: keep

lists:
  fixed_ending_in_head: [such as, instead of, rather than, because of, due to, more than, less than, fewer than, up to]
  verbs_of_saying: [say, tell, ask, add, note, write, explain, argue, report, state, claim, think, believe, reply, answer,
    recall, declare, announce, warn, insist, admit, suggest, observe, conclude, continue, cry, shout, whisper, complain]

tables:
  stanford_label:
    nn: [compound, nmod]
    num: nummod
    possessive: case
    rcmod: relcl
    vmod: acl
    prep: agent
    iobj: dative
    xcomp: [oprd, attr]
    discourse: [intj, meta]

passes:
  - name: chains of conjuncts
    rules:
      - name: later-conjunct
        why: spaCy hangs each conjunct from the one before it, and Stanford Dependencies hang all from the first.
        match: second -conj-> third & first -conj-> second
        attach: first -conj-> third
        move: second -cc-> conjunction & conjunction after second to first
        examples:
          given: |
            1 tea _ NOUN NN _ 0 ROOT _ _
            2 rum _ NOUN NN _ 1 conj _ _
            3 or _ CCONJ CC _ 2 cc _ _
            4 gin _ NOUN NN _ 2 conj _ _
          expect: conj(tea, gin) cc(tea, or)

  - name: heads of spaCy
    mode: once
    rules:
      - name: curly-negation
        why: The models rarely saw "n’t" with a curly apostrophe, and it is always the negation of the verb before it.
        match:
          - negation[word=n’t] previous-word auxiliary <-aux|auxpass-? verb
          - not verb <-aux|auxpass- _ & negation <-!root- _
        attach: verb -neg-> negation
        move: negation -*-> _ to verb
        set: negation[tag=RB]
        examples:
          given: |
            1 do _ AUX VBP _ 3 aux _ _
            2 n’t _ PRON PRP _ 3 nsubj _ _
            3 go _ VERB VB _ 0 ROOT _ _
          expect: neg(go, n’t) n’t[tag=RB]
      - name: curly-possessive
        why: A curly apostrophe after a plural, with no quotation open, is the possessive ending.
        match: mark[word=’] previous-word owner[NNS|NNPS] & mark <-punct- _ & not mark previous-word+ _[word=‘]
        attach: owner -case-> mark
        set: mark[tag=POS]
        examples:
          given: |
            1 cats _ NOUN NNS _ 3 poss _ _
            2 ’ _ PUNCT '' _ 3 punct _ _
            3 toys _ NOUN NNS _ 0 ROOT _ _
          expect: possessive(cats, ’)
      - name: first-of-two-clauses
        why: spaCy makes the first of two main clauses a complement of the second, which is right only for a quotation.
        match: second -ccomp-> first & first before second & second[lemma!=$verbs_of_saying]
        promote: first -parataxis-> second
        examples:
          given: |
            1 Sit _ VERB VB _ 4 ccomp _ _
            2 , _ PUNCT , _ 4 punct _ _
            3 it _ PRON PRP _ 4 nsubj _ _
            4 rains _ VERB VBZ _ 0 ROOT _ _
          expect: parataxis(Sit, rains)
      - name: subject-after-there
        why: The noun after "there is" is the subject.
        match: verb -expl-> _ & verb -attr-> noun
        relabel: verb -nsubj-> noun
        examples:
          given: |
            1 There _ PRON EX _ 2 expl _ _
            2 is _ VERB VBZ _ 0 ROOT _ _
            3 tea _ NOUN NN _ 2 attr _ _
          expect: nsubj(is, tea)
      - name: predicate-heads-copula
        why: A noun or adjective after "be" heads the clause.
        match: be -acomp|attr-> predicate & be[word=$be]
        promote: predicate -cop-> be
        move: be -*-> _ to predicate
        examples:
          given: |
            1 It _ PRON PRP _ 2 nsubj _ _
            2 is _ AUX VBZ _ 0 ROOT _ _
            3 hot _ ADJ JJ _ 2 acomp _ _
          expect: cop(hot, is) nsubj(hot, It)
      - name: currency-sign
        why: A currency sign heads its amount.
        match: sign[$] & amount[CD] -nmod|quantmod|compound-> sign
        promote: sign -num-> amount
        move: amount -!compound-> _ to sign
        examples:
          given: |
            1 $ _ SYM $ _ 2 nmod _ _
            2 5 _ NUM CD _ 0 ROOT _ _
          expect: num($, 5)
      - name: fixed-before-head
        why: The first word of "such as" or "instead of" is a fixed part of the second.
        match: second -amod|advmod-> first next-word second & words(first second) in $fixed_ending_in_head
        relabel: second -mwe-> first
        examples:
          given: |
            1 such _ ADJ JJ _ 2 amod _ _
            2 as _ ADP IN _ 0 ROOT _ _
            3 tea _ NOUN NN _ 2 pobj _ _
          expect: mwe(as, such)
      - name: fixed-in-quantity
        why: The words of "more than" are one expression before a number.
        match:
          - number -quantmod-> second previous-word first <-amod|advmod|quantmod- number
          - words(first second) in $fixed_ending_in_head
        attach: second -mwe-> first
        examples:
          given: |
            1 more _ ADJ JJR _ 3 amod _ _
            2 than _ ADP IN _ 3 quantmod _ _
            3 ten _ NUM CD _ 0 ROOT _ _
          expect: mwe(than, more) quantmod(ten, than)
      - name: adjective-after-preposition
        why: The adjective of "in general" is the object of the preposition.
        match: preposition[IN] -amod-> adjective & adjective after preposition & not preposition -pobj|pcomp-> _
        relabel: preposition -pobj-> adjective
        examples:
          given: |
            1 in _ ADP IN _ 0 ROOT _ _
            2 general _ ADJ JJ _ 1 amod _ _
          expect: pobj(in, general)
      - name: in-order-to
        why: '"in order" marks the infinitive after it.'
        match: order[word=order] <-pobj- in[word=in] next-word order -acl|relcl-> verb & in <-prep- head
        attach: [head -advcl-> verb, verb -mark-> in, in -mwe-> order]
        examples:
          given: |
            1 run _ VERB VB _ 0 ROOT _ _
            2 in _ ADP IN _ 1 prep _ _
            3 order _ NOUN NN _ 2 pobj _ _
            4 to _ PART TO _ 5 aux _ _
            5 win _ VERB VB _ 3 acl _ _
          expect: advcl(run, win) mark(win, in) mwe(in, order)
      - name: a-few
        why: In "a few days" the article belongs to the noun.
        match: few[word=few] -quantmod|det-> article[DT] & noun -amod|nummod-> few
        attach:
          - noun -det-> article
          - noun -amod-> few
        examples:
          given: |
            1 a _ DET DT _ 2 quantmod _ _
            2 few _ ADJ JJ _ 3 nummod _ _
            3 days _ NOUN NNS _ 0 ROOT _ _
          expect: det(days, a) amod(days, few)
      - name: adverb-as-preposition
        why: In "at all" the first word is a preposition, although spaCy takes it for an adverb.
        match: second -advmod-> first[word=at] next-word second[word=all]
        promote: first -pobj-> second
        examples:
          given: |
            1 at _ ADV RB _ 2 advmod _ _
            2 all _ ADV RB _ 0 ROOT _ _
          expect: pobj(at, all)
      - name: at-least-of-spacy
        why: '"at" heads "at least".'
        match: at[word=at] next-word least[word=least|most] -advmod|quantmod-> at
        promote: at -mwe-> least
        examples:
          given: |
            1 at _ ADP IN _ 2 advmod _ _
            2 least _ ADJ JJS _ 3 advmod _ _
            3 ten _ NUM CD _ 0 ROOT _ _
          expect: mwe(at, least)
      - name: as-well-as-of-spacy
        why: '"well" heads "as well as".'
        match: last -advmod-> well[word=well] & last[word=as] & well previous-word first[word=as]
        promote: well -mwe-> last
        attach: well -advmod-> first
        move: last -*-> _ to well
        examples:
          given: |
            1 tea _ NOUN NN _ 0 ROOT _ _
            2 as _ ADV RB _ 4 advmod _ _
            3 well _ ADV RB _ 4 advmod _ _
            4 as _ ADP IN _ 1 cc _ _
            5 rum _ NOUN NN _ 1 conj _ _
          expect: cc(tea, well) mwe(well, as-4)

  - name: labels of spaCy
    mode: first
    rules:
      - name: bracketed-reference
        why: A number in square brackets is a reference, and no modifier.
        match: head -npadvmod|appos|nummod|nmod|parataxis|dobj-> number[CD] previous-word _[word="["]
        relabel: head -dep-> number
        examples:
          given: |
            1 grew _ VERB VBD _ 0 ROOT _ _
            2 [ _ X XX _ 3 punct _ _
            3 4 _ NUM CD _ 1 npadvmod _ _
          expect: dep(grew, 4)
      - name: small-clause
        why: A clause of a subject and a predicate without a verb is an open complement.
        match: verb -ccomp-> predicate[$adjective_tags|$noun_tags] -nsubj-> _ & not predicate -cop-> _
        relabel: verb -xcomp-> predicate
        examples:
          given: |
            1 Make _ VERB VB _ 0 ROOT _ _
            2 it _ PRON PRP _ 3 nsubj _ _
            3 hot _ ADJ JJ _ 1 ccomp _ _
          expect: xcomp(Make, hot)
      - name: adjective-as-complement
        why: An adjective with no subject or copula, as in "make sure", is an open complement.
        match: verb -ccomp-> adjective[$adjective_tags] & not adjective -cop|aux|mark-> _
        relabel: verb -xcomp-> adjective
        examples:
          given: |
            1 Make _ VERB VB _ 0 ROOT _ _
            2 sure _ ADJ JJ _ 1 ccomp _ _
          expect: xcomp(Make, sure)
      - name: object-and-infinitive
        why: In "want him to go" the noun is the object of the higher verb.
        match: verb -ccomp-> infinitive -aux-> _[TO] & infinitive -nsubj|nsubjpass-> noun & not infinitive -mark-> _
        relabel: verb -xcomp-> infinitive
        attach: verb -dobj-> noun
        examples:
          given: |
            1 want _ VERB VBP _ 0 ROOT _ _
            2 him _ PRON PRP _ 4 nsubj _ _
            3 to _ PART TO _ 4 aux _ _
            4 go _ VERB VB _ 1 ccomp _ _
          expect: dobj(want, him) xcomp(want, go)
      - name: dative-preposition
        why: spaCy calls the "to" of "give it to Kim" a dative, and it is a preposition.
        match: verb -dative-> preposition[IN|TO]
        relabel: verb -prep-> preposition
        examples:
          given: |
            1 give _ VERB VB _ 0 ROOT _ _
            2 to _ ADP IN _ 1 dative _ _
            3 Kim _ PROPN NNP _ 2 pobj _ _
          expect: prep(give, to)
      - name: infinitive-on-noun
        why: An infinitive after a noun is no relative clause.
        match: noun -relcl-> infinitive -aux-> _[TO]
        relabel: noun -vmod-> infinitive
        examples:
          given: |
            1 work _ NOUN NN _ 0 ROOT _ _
            2 to _ PART TO _ 3 aux _ _
            3 do _ VERB VB _ 1 relcl _ _
          expect: vmod(work, do)
      - name: that-clause-on-noun
        why: A clause with "that" completes its noun.
        match: noun -acl-> clause -mark-> _[word=that|whether]
        relabel: noun -ccomp-> clause
        examples:
          given: |
            1 news _ NOUN NN _ 0 ROOT _ _
            2 that _ SCONJ IN _ 4 mark _ _
            3 we _ PRON PRP _ 4 nsubj _ _
            4 won _ VERB VBD _ 1 acl _ _
          expect: ccomp(news, won)
      - name: bare-adverbial-clause
        why: A participle or infinitive after its verb, without a subject or subordinator, is a verbal modifier.
        match: verb[$verb_tags] -advcl-> clause[VB|VBG|VBN] & clause after verb
        unless: clause -mark|nsubj|nsubjpass-> _
        relabel: verb -vmod-> clause
        examples:
          - given: |
              1 left _ VERB VBD _ 0 ROOT _ _
              2 smiling _ VERB VBG _ 1 advcl _ _
            expect: vmod(left, smiling)
          - given: |
              1 left _ VERB VBD _ 0 ROOT _ _
              2 while _ SCONJ IN _ 3 mark _ _
              3 smiling _ VERB VBG _ 1 advcl _ _
            never: vmod(left, smiling)
      - name: noun-of-time
        why: A bare noun of time says when, unless it measures an adjective or adverb.
        match: head -npadvmod-> time[word=$time_nouns] & head[!$adjective_tags|$adverb_tags|IN]
        relabel: head -tmod-> time
        examples:
          given: |
            1 left _ VERB VBD _ 0 ROOT _ _
            2 today _ NOUN NN _ 1 npadvmod _ _
          expect: tmod(left, today)
      - name: number-in-number
        why: A number inside a larger number has a label of its own.
        match: head[CD] -compound-> number[CD]
        relabel: head -number-> number
        examples:
          given: |
            1 5 _ NUM CD _ 2 compound _ _
            2 million _ NUM CD _ 0 ROOT _ _
          expect: number(million, 5)
      - name: article-of-number
        why: The "a" of "a million" is a determiner.
        match: number -quantmod-> article[DT word=a|an|the]
        relabel: number -det-> article
        examples:
          given: |
            1 a _ DET DT _ 2 quantmod _ _
            2 million _ NUM CD _ 0 ROOT _ _
          expect: det(million, a)
      - name: renamed
        why: The other labels that Stanford Dependencies lack differ only in name.
        match: head -compound|nmod|nummod|case|relcl|acl|agent|dative|oprd|attr|intj|meta@label-> word
        relabel: head -{stanford_label(@label)}-> word
        examples:
          given: |
            1 Oh _ INTJ UH _ 3 intj _ _
            2 oil _ NOUN NN _ 3 compound _ _
            3 prices _ NOUN NNS _ 0 ROOT _ _
          expect: nn(prices, oil) discourse(prices, Oh)
