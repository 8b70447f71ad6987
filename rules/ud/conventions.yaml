format: 1
name: ud-conventions
description: Where the English UD treebanks attach or label particular words unlike Stanford Dependencies
include: [ud-words, ud-punctuation, ud-constructions]
tested-with: sd-basic-to-ud

lists:
  verbs_before_bare_verb: [go, goes, went, going, gone, come, help, helps, helped, helping]
  words_before_question: [wonder, wondered, wondering, see, know, ask, asked, check, sure, tell, decide, determine]
  verbs_with_adjective: [get, feel, sound, look, seem, stay, keep, make, end, become, remain]
  verbs_of_compelling: [compel, force, allow, enable, encourage, urge, require, persuade, convince, ask, tell, cause,
    lead, invite, order, teach, expect, want, permit, inspire, empower, authorize, choose]
  linking_adverbs: [so, then, not, also, thus, therefore, yet, maybe, especially]
  adverbs_of_direction: [back, along, aside, up, down, out, over, forward, home, away, off]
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
      - name: so-between-clauses
        why: '"so" between two clauses goes with the second, which stands beside the first.'
        match:
          - so[RB|IN word=so] <-advmod|dep|cc|mark- head & head before so
          - so word-after word <-*-* later <-conj|parataxis|ccomp|dep|acl- head & later after so & later[is=clause]
        attach: [later -advmod-> so, head -parataxis-> later]
        examples:
          given: (S (S (NP (PRP It)) (VP (VBD rained))) (RB so) (S (NP (PRP we)) (VP (VBD left))))
          expect: advmod(left, so) parataxis(rained, left)
      - name: so-of-result
        why: After a comma, "so" without "that" gives a result, and is no subordinator.
        match: so[word=so] previous-word _[,] & so <-mark- clause <-advcl- first & first before so & not so -fixed-> _
        relabel: [first -parataxis-> clause, clause -advmod-> so]
        examples:
          given: (S (NP (PRP It)) (VP (VBD rained) (, ,) (SBAR (IN so) (S (NP (PRP we)) (VP (VBD left))))))
          expect: advmod(left, so) parataxis(rained, left)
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
      - name: citation-of-clause
        why: A reference in square brackets supports its whole clause.
        match:
          - open[word="["] next-word number[CD] next-word _[word="]"] & number <-!conj|root|nmod- head[is!=clause]
          - head <-*-+ clause[is=clause]
        attach: clause -dep-> number
        examples:
          given: |
            1 Owls _ NNS NNS _ 2 nsubj _ _
            2 eat _ VBP VBP _ 0 root _ _
            3 mice _ NNS NNS _ 2 dobj _ _
            4 [ _ -LRB- -LRB- _ 5 punct _ _
            5 4 _ CD CD _ 3 appos _ _
            6 ] _ -RRB- -RRB- _ 5 punct _ _
          expect: dep(eat, 4)
      - name: range-of-citations
        why: A dash between two references is read as "to".
        match:
          - dash[word=–|-] previous-word _[word="]"] previous-word low[CD]
          - dash next-word _[word="["] next-word high[CD]
        attach: [low -nmod-> high, high -case-> dash]
        set: dash[mark!=loose]
        examples:
          given: |
            1 [ _ -LRB- -LRB- _ 2 punct _ _
            2 4 _ CD CD _ 0 root _ _
            3 ] _ -RRB- -RRB- _ 2 punct _ _
            4 – _ : : _ 2 punct _ _
            5 [ _ -LRB- -LRB- _ 6 punct _ _
            6 9 _ CD CD _ 2 dep _ _
            7 ] _ -RRB- -RRB- _ 6 punct _ _
          expect: nmod(4, 9) case(9, –)
      - name: object-of-worth
        why: '"worth" is an adjective that takes an object.'
        match: worth[word=worth] -dep|npadvmod-> value & value after worth
        relabel: worth -dobj-> value
        examples:
          given: (ADJP (JJ worth) (NP (PRP it)))
          expect: obj(worth, it)
      - name: time-after-predicate
        why: In "she is on leave this week" the phrase is the predicate, and the noun of time only says when.
        match:
          - time[NN|NNS word=$time_nouns] -cop-> be & time -obl|nmod|advmod-> phrase -case-> _ & phrase after be
          - phrase before time & not time -case-> _
        promote: phrase -tmod-> time
        move: time -!det|amod|num|nn-> _ to phrase
        examples:
          given: (S (NP (PRP She)) (VP (VBZ is) (PP (IN on) (NP (NN leave))) (NP (DT this) (NN week))))
          expect: cop(leave, is) obl:unmarked(leave, week)
      - name: wh-word-is-no-marker
        why: '"when" is an adverb, even where it opens a clause without a verb.'
        match: when[WRB] <-mark- clause
        relabel: clause -advmod-> when
        examples:
          given: |
            1 stir _ VB VB _ 0 root _ _
            2 when _ WRB WRB _ 1 advcl _ _
            3 hot _ JJ JJ _ 2 dep _ _
          expect: advmod(hot, when)
      - name: adverb-with-preposition
        why: With a preposition, "here" and "there" are oblique, as nouns would be.
        match: place[RB word=here|there] -case-> _ & place <-advmod- verb[$verb_tags]
        relabel: verb -obl-> place
        examples:
          given: (VP (VB sit) (ADVP (IN over) (RB there)))
          expect: obl(sit, there)
      - name: instead-of-doing
        why: Before a verb, "instead of" opens an adverbial clause.
        match: instead[word=instead] <-cc- later[$verb_tags] <-conj- first
        relabel: [later -mark-> instead, first -advcl-> later]
        examples:
          given: (VP (VP (VBG walking)) (CONJP (RB instead) (IN of)) (VP (VBG driving)))
          expect: advcl(walking, driving) mark(driving, instead)
      - name: loose-participle
        why: A participle without a subject is adverbial if it is no open complement, or if a comma sets it off.
        match:
          - verb -ccomp|xcomp-> participle[VBG|VBN] & participle after verb
          - not participle -nsubj|nsubjpass|aux|auxpass|expl|csubj-> _
        any:
          - participle <-ccomp- _
          - participle source-start _ previous-word _[,]
        relabel: verb -advcl-> participle
        examples:
          given: |
            1 left _ VBD VBD _ 0 root _ _
            2 , _ , , _ 1 punct _ _
            3 smiling _ VBG VBG _ 1 xcomp _ _
          expect: advcl(left, smiling)
      - name: verb-after-go
        why: The verb of "go see", "go fishing" or "help carry" is an open complement.
        match: verb[word=$verbs_before_bare_verb] next-word second[VB|VBG] <-ccomp|advcl|vmod|dep|dobj- verb
        relabel: verb -xcomp-> second
        examples:
          given: (VP (VB go) (NP (VBG fishing)))
          expect: xcomp(go, fishing)
      - name: if-as-whether
        why: After "wonder" or "know", "if" opens a question, which is the complement.
        match:
          - if[word=if|whether] <-mark- clause <-advcl- verb[word=$words_before_question] & clause after verb
          - not verb -ccomp|dobj-> _ & not if previous-word _[,]
        relabel: verb -ccomp-> clause
        examples:
          given: (VP (VB wonder) (SBAR (IN if) (S (NP (PRP it)) (VP (VBD rained)))))
          expect: ccomp(wonder, rained)
      - name: marked-aside
        why: A clause with a subordinator is adverbial, even as an aside.
        match: verb -parataxis|csubj-> clause -mark-> _[word=as|if|though|although|because|for|while]
        any:
          - clause <-parataxis- _
          - clause -mark-> _[word=if]
        relabel: verb -advcl-> clause
        examples:
          given: |
            1 won _ VBD VBD _ 0 root _ _
            2 as _ IN IN _ 4 mark _ _
            3 you _ PRP PRP _ 4 nsubj _ _
            4 know _ VBP VBP _ 1 parataxis _ _
          expect: advcl(won, know)
      - name: time-is-no-object
        why: '"this week" and "either way" say when and how, except after a verb such as "spend".'
        match:
          - verb -dobj-> time[word=$time_nouns|way] -det|amod-> _[word=this|last|next|every|all|either|any|other]
          - verb[lemma!=$verbs_of_spending] & time after verb
        relabel: verb -npadvmod-> time
        examples:
          given: |
            1 leave _ VB VB _ 0 root _ _
            2 this _ DT DT _ 3 det _ _
            3 weekend _ NN NN _ 1 dobj _ _
          expect: obl:unmarked(leave, weekend)
      - name: how-to-title
        why: GUM heads a title such as "How to row" by its wh-word.
        match: how[WRB] next-word _[TO] & not how previous-word _ & how <-advmod- verb <-root- _
        promote: how -acl-> verb
        examples:
          given: (SBAR (WHADVP (WRB How)) (S (VP (TO to) (VP (VB row)))))
          expect: acl(How, row)
      - name: for-example
        why: '"e.g." and "i.e." are adverbs.'
        match: abbreviation[word=e.g.|i.e.|e.g|i.e] <-nn|dep|amod- head
        relabel: head -advmod-> abbreviation
        examples:
          given: (NP (FW e.g.) (NNS owls))
          expect: advmod(owls, e.g.)
      - name: gerund-after-mean
        why: In "rowing means sweating" the gerund does not share the subject of the verb.
        match: verb[word=mean|means|meant] -xcomp-> clause[VBG]
        relabel: verb -ccomp-> clause
        examples:
          given: (S (NP (PRP It)) (VP (VBZ means) (S (VP (VBG sweating)))))
          expect: ccomp(means, sweating)
      - name: adjective-after-linking-verb
        why: An adjective after "feel" or "get" is a predicate, even in an adverb phrase.
        match:
          - verb[$verb_tags] -advmod|advcl|dep-> adjective[$adjective_tags] & adjective after verb
          - verb[lemma=$verbs_with_adjective] & not adjective -cop|mark-> _
        relabel: verb -xcomp-> adjective
        examples:
          given: (VP (VB feel) (ADVP (JJR better)))
          expect: xcomp(feel, better)
      - name: empty-there
        why: The tag EX marks an expletive, wherever the tree puts it.
        match: there[EX] <-!expl|root- verb[$verb_tags]
        relabel: verb -expl-> there
        examples:
          given: (S (ADVP (EX There)) (NP (PRP you)) (VP (VBP go)))
          expect: expl(go, There)
      - name: not-only
        why: The two words of "not only" are adverbs, and no conjunction.
        match: only[word=only|just] previous-word negation[word=not] & only <-*-? either <-preconj|cc- head
        attach: [head -advmod-> only, head -advmod-> negation]
        examples:
          given: (NP (CONJP (RB not) (RB only)) (NP (NN tea)) (CC but) (NP (NN rum)))
          expect: advmod(tea, not) advmod(tea, only)
      - name: infinitive-of-noun
        why: A noun has no open complement, so its infinitive is an adnominal clause.
        match: noun -xcomp-> clause[VB|VBG] & noun[NN|NNS] & clause after noun
        relabel: noun -acl-> clause
        examples:
          given: |
            1 plan _ NN NN _ 0 root _ _
            2 to _ TO TO _ 3 aux _ _
            3 row _ VB VB _ 1 xcomp _ _
          expect: acl(plan, row)
      - name: infinitive-of-control-verb
        why: After "force" or "allow" an infinitive is the complement, and gives no purpose.
        match:
          - verb[lemma=$verbs_of_compelling] -advcl|vmod-> infinitive[VB] -mark-> _[TO] & infinitive after verb
          - not verb -xcomp|ccomp-> _ & not infinitive -mark-> _[IN]
        relabel: verb -xcomp-> infinitive
        examples:
          given: |
            1 force _ VB VB _ 0 root _ _
            2 us _ PRP PRP _ 1 dobj _ _
            3 to _ TO TO _ 4 aux _ _
            4 row _ VB VB _ 1 advcl _ _
          expect: xcomp(force, row)
      - name: heading-before-colon
        why: A noun that announces a clause with a colon is the head, as the first of two sentences would be.
        match:
          - colon[":"] word-before _ <-*-* label[$noun_tags] <-dep|parataxis|npadvmod- clause <-root- _
          - label before colon & colon before clause & not label -case-> _
        promote: label -parataxis-> clause
        examples:
          given: |
            1 Tip _ NN NN _ 3 dep _ _
            2 : _ : : _ 3 punct _ _
            3 row _ VB VB _ 0 root _ _
          expect: parataxis(Tip, row)
      - name: what-about
        why: In "what about tea?" the wh-word is the head.
        match: what[word=what|how] next-word about[word=about] <-case- noun & not what previous-word _[$verb_tags]
        promote: what -obl-> noun
        examples:
          given: |
            1 What _ WP WP _ 2 dep _ _
            2 about _ IN IN _ 0 root _ _
            3 tea _ NN NN _ 2 pobj _ _
          expect: root(ROOT, What) case(tea, about)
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
        match: adverb[RB|IN word=$adverbs_of_direction] -obl-> phrase & adverb <-advmod|prt|obl- verb[$verb_tags]
        attach: [verb -obl-> phrase, verb -advmod-> adverb]
        examples:
          given: (VP (VB go) (ADVP (RB back) (PP (IN to) (NP (NN bed)))))
          expect: obl(go, bed) advmod(go, back)
      - name: phrase-after-particle
        why: In "go up to bed" the particle and the prepositional phrase each go with the verb.
        match: particle[RP] -obl-> phrase & particle <-advmod|prt|obl- verb[$verb_tags]
        attach: [verb -obl-> phrase, verb -prt-> particle]
        examples:
          given: (VP (VB go) (ADVP (RP up) (PP (IN to) (NP (NN bed)))))
          expect: obl(go, bed) compound:prt(go, up)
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
      - name: it-is-said
        why: In "it is said that we won" the clause is the subject.
        match: it[PRP word=it] <-nsubjpass- verb -ccomp-> clause -mark-> _[word=that]
        relabel: [verb -csubjpass-> clause, verb -expl-> it]
        examples:
          given: (S (NP (PRP It)) (VP (VBZ is) (VP (VBN said) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won)))))))
          expect: expl(said, It) csubj:pass(said, won)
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
