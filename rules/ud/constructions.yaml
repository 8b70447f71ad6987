format: 1
name: ud-constructions
description: Constructions that UD tells apart and Stanford Dependencies do not
include: [ud-words]
tested-with: sd-basic-to-ud

lists:
  verbs_with_infinitive: [advise, afford, agree, aim, allow, appear, apply, arrange, ask, assume, attempt, authorize,
    be, beg, begin, believe, bind, bother, bring, call, care, cause, cease, challenge, charge, choose, claim, come,
    command, compel, consider, continue, convince, dare, decide, decline, deem, demand, deserve, desire, determine,
    direct, elect, empower, enable, encourage, entitle, estimate, expect, fail, find, forbid, force, forget, get, go,
    gon, happen, hate, have, help, hesitate, hope, inspire, instruct, intend, invite, know, lead, learn, like, long,
    look, love, make, manage, mean, motivate, need, neglect, oblige, offer, opt, order, ought, permit, persuade, plan,
    pledge, predict, prefer, prepare, press, presume, pretend, proceed, project, promise, prompt, propose, prove, push,
    refuse, remain, remember, remind, report, request, require, resolve, say, schedule, see, seek, seem, serve, set,
    show, start, strive, struggle, suppose, swear, teach, tell, tempt, tend, think, threaten, train, try, turn, urge,
    use, volunteer, vote, vow, wan, want, wish]
  verbs_of_spending: [spend, take, waste, need, have, enjoy, remember, start, begin, end, celebrate, save, find, love]
  verbs_of_telling: [tell, ask, teach, remind, inform, notify, warn]
  raising_verbs: [seem, appear, become, remain, prove, feel]

passes:
  - name: set phrases
    mode: once
    rules:
      - name: like-as-filler
        why: '"like" with the tag of an interjection governs nothing.'
        match: like[UH word=like] -pobj|pcomp|dep-> phrase & phrase after like & like <-prep- head
        promote: phrase -discourse-> like
        move: like -*-> _ to phrase
        examples:
          given: (VP (VB wait) (PP (UH like) (NP (NNS hours))))
          expect: discourse(hours, like)
      - name: clause-without-verb
        why: In "while at sea" the predicate heads the clause, though it has no verb.
        match:
          - marker[IN|WRB word=while|when|if|though|although|once|unless|whether] -dep|amod|acomp|advmod|prep-> predicate
          - predicate after marker & not marker -pobj|pcomp-> _ & marker <-!root|mark- head
        promote: predicate -mark-> marker
        attach: head -advcl-> predicate
        examples:
          given: |
            1 slept _ VBD VBD _ 0 root _ _
            2 while _ IN IN _ 1 advcl _ _
            3 at _ IN IN _ 2 dep _ _
            4 sea _ NN NN _ 3 pobj _ _
          expect: advcl(slept, sea) mark(sea, while)
      - name: hedge-before-noun
        why: Without a determiner, "kind of" is an adverb, and what follows it is the head.
        match:
          - kind[NN|RB word=kind|sort] -prep|dep|advmod-> of[word=of] & kind next-word of & of -pobj|pcomp-> word
          - not kind -det|amod|poss|nn|num-> _
        promote: word -advmod-> kind
        move: kind -*-> _ to word
        attach: kind -fixed-> of
        examples:
          given: (VP (VBZ is) (NP (NP (NN kind)) (PP (IN of) (NP (DT a) (NN mess)))))
          expect: advmod(mess, kind) fixed(kind, of) cop(mess, is)
      - name: hedge
        why: '"kind of" is an adverb too where "of" has no object.'
        match: kind[NN|RB word=kind|sort] next-word of[word=of] -*-> kind & head -*-> of & not of -pobj|pcomp-> _
        attach:
          - head -advmod-> kind
          - kind -fixed-> of
        examples:
          given: (VP (ADVP (NN sort) (IN of)) (VBD won))
          expect: advmod(won, sort) fixed(sort, of)
      - name: and-or
        why: In "and / or" the second conjunction is a conjunct of the first.
        match: slash[word=/] previous-word first[CC] & slash next-word second[CC] & not slash -*-> _
        attach:
          - first -conj-> second
          - second -cc-> slash
        set: slash[mark!=loose]
        examples:
          given: (NP (NP (NN tea)) (CC and) (SYM /) (CC or) (NP (NN rum)))
          expect: conj(and, or) cc(or, /)
      - name: participle-with-phrase
        why: '"based on" is a participle with its own phrase, and no preposition.'
        match: participle[VBN word=based|compared] -pcomp|prep-> phrase[IN|TO] & head -prep-> participle
        relabel: head -vmod-> participle
        attach: participle -prep-> phrase
        examples:
          given: (VP (VB choose) (PP (VBN based) (PP (IN on) (NP (NN price)))))
          expect: advcl(choose, based) obl(based, price)
      - name: phrase-after-object
        why: A preposition has one object, so a phrase after that object modifies it.
        match: preposition -pcomp-> phrase[IN|TO] & preposition -pobj-> noun
        attach: noun -prep-> phrase
        examples:
          given: (PP (IN by) (NP (NNP Kim)) (PP (IN in) (NP (NNP Oslo))))
          expect: case(Kim, by) nmod(Kim, Oslo)
      - name: noun-after-object
        why: A second noun phrase after a preposition's object modifies that object.
        match: preposition -pobj-> later & preposition -pobj-> noun & noun before later
        attach: noun -npadvmod-> later
        examples:
          given: (PP (IN from) (NP (CD 5) (NN yen)) (NP (NNP Friday)))
          expect: case(yen, from) nmod:unmarked(yen, Friday)
      - name: first-citation
        why: The first of several references heads the others.
        match:
          - open[word="["] next-word first[CD] next-word _[word="]"] & first <-num|number|nn|dep|nmod- later[CD]
          - first before later
        promote: first -conj-> later
        move: later -*-> _ to first
        examples:
          given: |
            1 [ _ -LRB- -LRB- _ 2 punct _ _
            2 4 _ CD CD _ 5 num _ _
            3 ] _ -RRB- -RRB- _ 2 punct _ _
            4 [ _ -LRB- -LRB- _ 5 punct _ _
            5 9 _ CD CD _ 0 root _ _
            6 ] _ -RRB- -RRB- _ 5 punct _ _
          expect: conj(4, 9)
      - name: further-citation
        why: In "[3], [4]" the second reference is a conjunct of the first.
        match:
          - open[word="["] previous-word _[,|SYM|":"] previous-word _[word="]"] previous-word earlier[CD]
          - open next-word later[CD] & earlier <-conj-* first[CD] & not first <-conj- _
        attach: first -conj-> later
        examples:
          given: (X (-LRB- [) (NP (CD 3)) (-RRB- ]) (, ,) (-LRB- [) (CD 4) (-RRB- ]))
          expect: conj(3, 4)
      - name: repeated-word
        why: An article, pronoun or preposition that is said twice was broken off the first time.
        match: first[DT|PRP|PRP$|IN] next-word second[word=@first] & not first -*-> _ & first[word!=that]
        attach: second -reparandum-> first
        examples:
          given: (NP (DT the) (DT the) (NN map))
          expect: reparandum(the-2, the-1)
      - name: subject-of-lower-clause
        why: A fronted wh-word is the subject of a finite complement clause that has none.
        match: wh[WP|WDT] <-dobj- verb -ccomp-> clause & wh before verb & clause[is!=has_subject]
        any:
          - clause[$finite_tags]
          - clause -aux|cop-> _[$finite_tags]
        attach: clause -nsubj-> wh
        examples:
          given: (SBAR (WHNP (WP who)) (S (NP (PRP I)) (VP (VBP think) (SBAR (S (VP (VBD won)))))))
          expect: nsubj(won, who)

  - name: constructions
    mode: once
    rules:
      - name: verb-with-infinitive
        why: Only some verbs take an infinitive as their complement.
        match: verb -xcomp-> infinitive & verb[lemma=$verbs_with_infinitive]
        set: infinitive[mark=complement]
        examples:
          given: (VP (VBD tried) (S (VP (TO to) (VP (VB rest)))))
          expect: xcomp(tried, rest)
      - name: purpose
        why: After any other verb, an infinitive gives a purpose.
        match: verb -xcomp-> infinitive[mark!=complement] -mark-> _[TO] & verb[$verb_tags]
        relabel: verb -advcl-> infinitive
        examples:
          given: (VP (VBD stopped) (S (VP (TO to) (VP (VB rest)))))
          expect: advcl(stopped, rest)
      - name: clause-of-degree
        why: A clause with "than" or "as", or after "so big", gives a degree and is no complement.
        match: head -ccomp-> clause & head[$adjective_tags|$adverb_tags]
        any:
          - clause -mark-> _[word=than|as]
          - head -advmod-> _[word=so]
        relabel: head -advcl-> clause
        examples:
          given: (ADJP (JJR older) (SBAR (IN than) (S (NP (PRP we)) (VP (VBD hoped)))))
          expect: advcl(older, hoped)
      - name: reason-as-predicate
        why: In "this is because it rains" the clause is the predicate.
        match: _[word=because] <-mark- clause <-advcl- be[is=bare_be] -nsubj-> subject & clause after be
        promote: clause -cop-> be
        attach: clause -nsubj:outer-> subject
        move: be -*-> _ to clause
        examples:
          given: (S (NP (DT This)) (VP (VBZ is) (SBAR (IN because) (S (NP (PRP it)) (VP (VBZ rains))))))
          expect: cop(rains, is) nsubj:outer(rains, This)
      - name: extraposed-for-clause
        why: In "it is hard for us to win" the clause with "for" is the subject.
        match:
          - it[PRP word=it] <-nsubj- predicate[$adjective_tags] -advcl-> clause -mark-> _[word=for]
          - clause after predicate
        relabel:
          - predicate -csubj-> clause
          - predicate -expl-> it
        examples:
          given: |
            (S (NP (PRP It)) (VP (VBZ is) (ADJP (JJ hard)) (SBAR (IN for) (S (NP (PRP us)) (VP (TO to) (VP (VB win)))))))
          expect: expl(hard, It) csubj(hard, win)
      - name: extraposed-after-verb
        why: In "it seems odd that we won" the clause is the subject.
        match: it[PRP word=it] <-nsubj- predicate[lemma=$raising_verbs] -ccomp-> clause & predicate -acomp-> _
        relabel:
          - predicate -csubj-> clause
          - predicate -expl-> it
        examples:
          given: (S (NP (PRP It)) (VP (VBZ seems) (ADJP (JJ odd)) (SBAR (IN that) (S (NP (PRP we)) (VP (VBD won))))))
          expect: expl(seems, It) csubj(seems, won)
      - name: time-as-object
        why: The time that one spends, takes or enjoys is an object.
        match: verb -tmod-> time & verb[$verb_tags lemma=$verbs_of_spending] & time after verb
        unless:
          - verb -dobj|auxpass-> _
          - time[word=today|yesterday|tomorrow|$weekdays]
        relabel: verb -dobj-> time
        examples:
          - given: (VP (VBD spent) (NP (DT a) (NN week)))
            expect: obj(spent, week)
          - given: (VP (VBD spent) (NP (NN cash)) (NP (DT this) (NN week)))
            never: obj(spent, week)
          - given: (VP (VBD started) (NP (NN today)))
            never: obj(started, today)
      - name: adverbial-second-object
        why: A reflexive or "way" after an object is adverbial, so the first is the direct object.
        match: verb -iobj-> first & verb -dobj-> second[word=$reflexives|way|bit]
        relabel:
          - verb -dobj-> first
          - verb -npadvmod-> second
        examples:
          given: (VP (VBD fixed) (NP (PRP it)) (NP (PRP myself)))
          expect: obj(fixed, it) obl:unmarked(fixed, myself)
      - name: person-told
        why: The person who is told or asked is an indirect object, even where it is the only one.
        match: verb -dobj-> person[PRP word!=it] & verb[lemma=$verbs_of_telling] & not verb -iobj-> _
        relabel: verb -iobj-> person
        examples:
          given: (VP (VB tell) (NP (PRP me)))
          expect: iobj(tell, me)
      - name: preposition-of-adverb
        why: In "over there" the adverb heads its preposition.
        match: place[RB word=here|there] previous-word preposition[IN|RP] -advmod|dep-> place
        promote: place -case-> preposition
        examples:
          given: (VP (VB sit) (ADVP (IN over) (RB there)))
          expect: case(there, over) obl(sit, there)
      - name: preposition-under-adverb
        why: In "over here" the first word is a preposition too where it hangs from the adverb.
        match: place[RB word=here|there] previous-word preposition[word=in|over] <-advmod- place
        relabel: place -case-> preposition
        examples:
          given: (VP (VB sit) (ADVP (RB over) (RB here)))
          expect: case(here, over)
      - name: gapped-clause
        why: In a conjunct that lacks its verb, the subject stands in for the verb and the rest are its orphans.
        match:
          - first -conj-> remnant[!$verb_tags|$adjective_tags|MD|TO|SYM] -nsubj-> subject
          - first[$verb_tags]
          - not remnant -cop|aux-> _
        promote: subject -orphan-> remnant
        move: remnant -orphan|cc|mark-> _ to subject
        examples:
          given: (S (S (NP (PRP I)) (VP (VBD had) (NP (NN tea)))) (CC and) (S (NP (PRP he)) (VP (NP (NN rum)))))
          expect: conj(had, he) orphan(he, rum) cc(he, and)
      - name: person-addressed
        why: A name that a comma sets off before "you" or "I" is the person addressed.
        match: verb -nsubj-> name[NNP] & verb -nsubj-> subject[word=you|i|we] & name before subject
        relabel: verb -vocative-> name
        examples:
          given: (S (NP (NNP Kim)) (, ,) (NP (PRP you)) (VP (VBD won)))
          expect: vocative(won, Kim)
      - name: list-without-conjunction
        why: Three or more noun phrases with commas between are conjuncts, not appositions.
        match:
          - first -appos-> second source-start _ previous-word _[,]
          - first -appos|conj-> other source-start _ previous-word _[,] & other[!CD] & second[!CD]
        relabel: first -conj-> second
        examples:
          given: (NP (NP (NN tea)) (, ,) (NP (NN rum)) (, ,) (NP (NN gin)))
          expect: conj(tea, rum) conj(tea, gin)
      - name: year-of-date
        why: The year of a date modifies the month.
        match: month[NNP word=$months] -num|appos|amod-> year[CD word~"[12][0-9][0-9][0-9]"]
        relabel: month -nmod:unmarked-> year
        examples:
          given: (NP (NNP May) (CD 1990))
          expect: nmod:unmarked(May, 1990)
      - name: region-of-place
        why: In "in Lyon, France" the second name says where the first is.
        match:
          - place -appos-> region[NNP] source-start _ previous-word _[,] & place[NNP] -case-> _[word=in|to|from|at|near]
          - not region -det|prep|nmod-> _
        relabel: place -nmod:unmarked-> region
        examples:
          given: (PP (IN in) (NP (NP (NNP Lyon)) (, ,) (NP (NNP France))))
          expect: nmod:unmarked(Lyon, France)
      - name: number-that-counts-nothing
        why: A year before a noun, and the tens of a number, make a compound.
        match: head -num-> number[CD] & number before head
        any:
          - number[word~"1[89][0-9][0-9]"|"20[0-9][0-9]"]
          - head[CD word=$number_words] & number[word=$number_words]
        relabel: head -compound-> number
        examples:
          given: (NP (DT the) (CD 1990) (NN election))
          expect: compound(election, 1990)

  - name: split words
    mode: once
    rules:
      - name: first-part-of-word
        why: The first part of a word that a space has split is its head, and bears its lemma, tag and features.
        match: first[GW] next-word[GW]+ last[!GW|$punctuation] & not first previous-word _[GW]
        promote: first -goeswith-> last
        move: last -*-> _ to first
        set: first[upos={last.upos} feats={last.feats} Typo=Yes lemma={first}{last.lemma} mark=split]
        examples:
          given: (VP (VB go) (ADVP (GW any) (RB where)))
          expect: advmod(go, any) goeswith(any, where) any[lemma=anywhere] any[upos=ADV]
      - name: middle-part-of-word
        why: The parts between go with the first as well.
        match: middle[GW] previous-word[GW]+ first[mark=split] -goeswith-> last[!GW]
        attach: first -goeswith-> middle
        move: middle -*-> _ to first
        set: first[lemma={first}{middle}{last.lemma}]
        examples:
          given: (VP (VB go) (ADVP (GW never) (GW the) (RB less)))
          expect: goeswith(never, the) never[lemma=nevertheless]
      - name: later-part-of-word
        why: The later parts of a split word have no lemma, features or word class of their own.
        match: _ -goeswith-> part
        set: part[upos=X feats="" lemma=""]
        examples:
          given: (VP (VB go) (ADVP (GW any) (RB where)))
          expect: where[upos=X]
