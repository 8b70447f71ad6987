format: 1
name: ud-conventions
description: Where the English UD treebanks attach or label particular words unlike Stanford Dependencies
include: [ud-words, ud-punctuation]
tested-with: sd-basic-to-ud

lists:
  linking_adverbs: [so, then, not, also, thus, therefore, yet, maybe, especially]
  adverbs_of_direction: [back, along, aside, up, down, out, over, forward, home]
  adjectives_of_quantity: [many, much, more, most, few, several, little, less, enough, half]

passes:
  - name: conventions of the treebanks
    mode: once
    rules:
      - name: of-course
        why: '"of course" is an adverb, though it begins with a preposition.'
        match: first -fixed-> _[word=course] & head -obl|nmod-> first
        relabel: head -advmod-> first
        examples:
          given: (VP (VB go) (PP (IN of) (NP (NN course))))
          expect: advmod(go, of)
      - name: day-of-date
        why: The day heads a date, and the month and year modify it.
        match: month[NNP word=$months] -num|amod-> day[CD word~"[1-9]"|"[0-3][0-9]"|"[1-9]??"|"[1-3][0-9][snrt][tdh]"]
        promote: day -nmod:unmarked-> month
        move: month -*-> _ to day
        examples:
          given: (PP (IN on) (NP (NNP May) (CD 5) (, ,) (CD 1990)))
          expect: case(5, on) nmod:unmarked(5, May) nmod:unmarked(5, 1990)
      - name: so-as-conjunction
        why: '"so" between two clauses is an adverb, even where it is tagged as a conjunction.'
        match: clause -cc-> so[word=so]
        relabel: clause -advmod-> so
        examples:
          given: (S (S (NP (PRP It)) (VP (VBD rained))) (CC so) (S (NP (PRP we)) (VP (VBD left))))
          expect: advmod(left, so)
      - name: linking-adverb
        why: An adverb between two conjuncts or clauses goes with the one that it introduces.
        match:
          - adverb[RB|IN word=$linking_adverbs] previous-word _[,|:|CC] & adverb <-advmod|dep|neg|cc- head & head before adverb
          - adverb word-after _ <-*-* later <-conj|parataxis|ccomp|appos|dep|advcl- head & later after adverb
        attach: later -advmod-> adverb
        examples:
          given: (S (S (NP (PRP It)) (VP (VBD rained))) (, ,) (RB so) (S (NP (PRP we)) (VP (VBD left))))
          expect: advmod(left, so)
      - name: clause-after-so
        why: A clause that "so" introduces is no complement.
        match: so[RB|IN word=so] <-advmod- clause <-ccomp- verb & verb before so & so before clause & clause source-start so
        relabel: verb -parataxis-> clause
        examples:
          given: (S (NP (PRP It)) (VP (VBD rained) (SBAR (S (RB so) (NP (PRP we)) (VP (VBD left))))))
          expect: parataxis(rained, left)
      - name: clause-about-clause
        why: A clause with "which" after a comma comments on the clause before it.
        match: which[WDT word=which] previous-word _[,] & which <-*- clause <-ccomp|dep|parataxis- verb[is=clause]
        relabel: verb -advcl:relcl-> clause
        examples:
          given: (S (NP (PRP We)) (VP (VBD won) (, ,) (SBAR (WHNP (WDT which)) (S (VP (VBD helped))))))
          expect: advcl:relcl(won, helped)
      - name: stranded-conjunction
        why: What follows a conjunction is a conjunct, whatever else the parser took it for.
        match:
          - conjunction[CC] <-cc- first & first before conjunction
          - conjunction word-after _ <-*-* later <-!punct|cc- first & later after conjunction
        relabel: first -conj-> later
        attach: later -cc-> conjunction
        examples:
          given: |
            1 go _ VB VB _ 0 root _ _
            2 and _ CC CC _ 1 cc _ _
            3 soon _ RB RB _ 1 advmod _ _
          expect: conj(go, soon) cc(soon, and)
      - name: pronoun-with-all
        why: The "all" of "it all" determines the pronoun.
        match: pronoun[PRP] -appos|dep-> all[word=all|both] & pronoun next-word all
        relabel: pronoun -det-> all
        examples:
          given: (NP (NP (PRP it)) (NP (DT all)))
          expect: det(it, all)
      - name: emphatic-reflexive
        why: A reflexive after a noun stresses it, and names nothing new.
        match: noun -appos-> reflexive[PRP word=$reflexives]
        relabel: noun -nmod:unmarked-> reflexive
        examples:
          given: (NP (NP (NNP Kim)) (, ,) (NP (PRP herself)))
          expect: nmod:unmarked(Kim, herself)
      - name: phrase-after-direction
        why: In "go back to bed" the adverb and the prepositional phrase each modify the verb.
        match: adverb[RB|RP|IN word=$adverbs_of_direction] -obl-> phrase & adverb <-advmod|prt|obl- verb[$verb_tags]
        attach: [verb -obl-> phrase, verb -advmod-> adverb]
        examples:
          given: (VP (VB go) (ADVP (RB back) (PP (IN to) (NP (NN bed)))))
          expect: obl(go, bed) advmod(go, back)
      - name: use-for-a-purpose
        why: In "use a key to open it" the infinitive gives the purpose.
        match: verb -xcomp-> infinitive -mark-> _[TO] & verb[word=use|uses|used|using] -dobj-> _
        relabel: verb -advcl-> infinitive
        examples:
          given: (VP (VB use) (S (NP (NNS keys)) (VP (TO to) (VP (VB enter)))))
          expect: advcl(use, enter)
      - name: article-in-quantity
        why: The "a" of "a million" is a determiner.
        match: number -quantmod-> article[DT|PDT word=a|an|the|half]
        relabel: number -det-> article
        examples:
          given: (NP (QP (RB about) (DT a) (CD million)) (NNS years))
          expect: det(million, a)
      - name: partitive
        why: In "most of them" the adjective stands for a noun.
        match: part[JJ|JJR|JJS|RBS|RBR word=$adjectives_of_quantity] -obl-> whole -case-> _[word=of]
        relabel: part -nmod-> whole
        examples:
          given: (NP (NP (JJS most)) (PP (IN of) (NP (PRP them))))
          expect: nmod(most, them)
      - name: it-seems
        why: In "it seems that we won" the pronoun is empty.
        match: verb -ccomp-> clause & verb[word=seems|seemed|seem|appears|appeared] -nsubj-> it[word=it]
        relabel: verb -expl-> it
        examples:
          given: (S (NP (PRP It)) (VP (VBZ seems) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won))))))
          expect: expl(seems, It)
      - name: it-takes
        why: In "it takes years to learn" the infinitive is the subject.
        match: verb -xcomp|advcl|vmod-> clause[VB] & verb[word=takes|took|take] -nsubj-> it[word=it] & clause -mark-> _[TO]
        relabel: [verb -expl-> it, verb -csubj-> clause]
        examples:
          given: (S (NP (PRP It)) (VP (VBZ takes) (NP (NN skill)) (S (VP (TO to) (VP (VB row))))))
          expect: expl(takes, It) csubj(takes, row)
      - name: adverbial-noun
        why: '"a bit" and "every time" say how much and when, and are no objects.'
        match: noun[NN|JJ word=bit|little|time] <-dobj- verb & noun -det-> determiner
        any:
          - noun[word=bit|little] & determiner[word=a] & not noun -nmod|obl-> _
          - determiner[word=every|each|this]
        relabel: verb -npadvmod-> noun
        examples:
          given: (VP (VB wait) (NP (DT a) (NN bit)))
          expect: obl:unmarked(wait, bit)
      - name: time-before-subject
        why: A noun of time before the subject says when.
        match: time[NN|NNS word=$time_nouns] <-nsubj|nsubjpass- verb -nsubj|nsubjpass-> subject & time before subject
        relabel: verb -tmod-> time
        examples:
          given: |
            1 Monday _ NN NN _ 3 nsubj _ _
            2 we _ PRP PRP _ 3 nsubj _ _
            3 lost _ VBD VBD _ 0 root _ _
          expect: obl:unmarked(lost, Monday)
      - name: preposition-of-gerund
        why: A preposition before a bare gerund is a marker, as it is before any clause.
        match: gerund[VBG] -case-> preposition[IN] & head -nmod|obl-> gerund & not gerund -det|poss|amod|nn-> _
        relabel: [gerund -mark-> preposition, head -vmod-> gerund]
        examples:
          given: (VP (VB live) (PP (IN by) (NP (VBG fishing))))
          expect: mark(fishing, by)
