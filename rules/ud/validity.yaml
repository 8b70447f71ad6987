format: 1
name: ud-validity
description: Repairs that make any tree meet UD's constraints on structure, and on the tags that go with each relation
include: [ud-words]
tested-with: sd-basic-to-ud

lists:
  function_relations: [case, mark, cc, "cc:preconj", aux, "aux:pass", cop, det, "det:predet", fixed, punct]
  inner_subjects: [nsubj, "nsubj:pass", csubj, "csubj:pass"]
  rightward: [conj, appos, flat, fixed]

tables:
  outer:
    nsubj:outer: [nsubj, "nsubj:pass"]
    csubj:outer: [csubj, "csubj:pass"]
  # The relation of a modifier, by its UPOS.
  modifier:
    amod: ADJ
    advmod: [ADV, CCONJ, PART]
    case: [ADP, SCONJ]
    det: [DET, PRON]
    nummod: NUM
    discourse: INTJ
    compound: "~"
  first_word_tag: {ADP: in, PRON: one}
  function_tag:
    ADP: case
    SCONJ: mark
    CCONJ: [cc, "cc:preconj"]

kinds:
  # No edge can pass over such a mark.
  end_of_sentence: it[.] & not it next-word _ & it <-punct- _ <-root- _

passes:
  - name: marks that are no words
    mode: once
    rules:
      - name: mark-with-a-role
        why: A punctuation mark with nothing under it is punctuation, whatever a rule took it for.
        match: mark[$punctuation cat!=NFP] & mark <-!punct|root- head & not mark -*-> _
        relabel: head -punct-> mark
        examples:
          given: |
            1 tea _ NN NN _ 0 root _ _
            2 , _ , , _ 1 dep _ _
          expect: punct(tea, ,-2)
      - name: word-as-mark
        why: A word or number is no punctuation, whatever a parser took it for.
        match: head -punct-> word[!$punctuation] & word[form~"*[0-9A-Za-z]*"]
        relabel: head -dep-> word
        examples:
          given: |
            1 Go _ VB VB _ 0 root _ _
            2 yeah _ UH UH _ 1 punct _ _
          expect: discourse(Go, yeah)
      - name: dependent-of-mark
        why: Punctuation has no dependents, so its head takes them.
        match: head -punct-> mark -*-> _
        move: mark -*-> _ to head
        examples:
          given: |
            1 tea _ NN NN _ 0 root _ _
            2 - _ : : _ 1 punct _ _
            3 hot _ JJ JJ _ 2 amod _ _
          expect: amod(tea, hot)

  - name: left to right
    rules:
      - name: first-is-head
        why: Conjuncts, appositions, names and fixed expressions are headed by their first member.
        match: later -$rightward@relation-> first & first before later
        promote: first -@relation-> later
        examples:
          given: |
            1 tea _ NN NN _ 2 appos _ _
            2 rum _ NN NN _ 0 root _ _
          expect: appos(tea, rum)

  - name: valid structure
    mode: once
    rules:
      - name: false-auxiliary
        why: Only the verbs on UD's list are auxiliaries, and only "be" is a copula.
        match: head -aux|aux:pass|cop-> word
        any:
          - word[word!=$ud_auxiliaries]
          - word[word!=$be] <-cop- _
        promote: word -xcomp-> head
        move: head -nsubj|nsubj:pass|mark|aux|cc-> earlier & earlier before word to word
        examples:
          given: |
            1 It _ PRP PRP _ 3 nsubj _ _
            2 seems _ VBZ VBZ _ 3 cop _ _
            3 odd _ JJ JJ _ 0 root _ _
          expect: xcomp(seems, odd) nsubj(seems, It)
      - name: dependent-of-function-word
        why: A function word has no dependents but conjuncts, fixed parts and a few modifiers, so its head takes them.
        match: head -$function_relations-> word -!fixed|conj|reparandum-> child
        unless: word <-case|mark|det- _ & child <-advmod|cc- _ & not word -!fixed|conj|reparandum|advmod|cc-> _
        move: word -!fixed|conj|reparandum-> _ to head
        examples:
          - given: |
              1 is _ VBZ VBZ _ 3 cop _ _
              2 it _ PRP PRP _ 1 nsubj _ _
              3 hot _ JJ JJ _ 0 root _ _
            expect: nsubj(hot, it)
          - given: |
              1 nearly _ RB RB _ 2 advmod _ _
              2 all _ DT DT _ 3 det _ _
              3 men _ NNS NNS _ 0 root _ _
            never: advmod(men, nearly)
      - name: dependent-of-fixed-part
        why: What hung from a fixed part of a function word goes on to that word's head.
        match: word -fixed-> _ & head -case|mark|cc-> word -!fixed|conj|reparandum|advmod|cc-> _
        move: word -!fixed|conj|reparandum-> _ to head
        examples:
          given: |
            1 rum _ NN NN _ 0 root _ _
            2 rather _ RB RB _ 1 cc _ _
            3 than _ IN IN _ 2 fixed _ _
            4 tea _ NN NN _ 3 appos _ _
          expect: appos(rum, tea)
      - name: fixed-part-of-part
        why: All the parts of a fixed expression hang from its first word.
        match: first -fixed-> second -fixed-> third
        attach: first -fixed-> third
        examples:
          given: |
            1 as _ RB RB _ 0 root _ _
            2 well _ RB RB _ 1 mwe _ _
            3 as _ IN IN _ 2 mwe _ _
          expect: fixed(as-1, as-3)

  - name: one subject and one object
    rules:
      - name: outer-subject
        why: Of two subjects, the one before a copula that comes before the other is the outer one.
        match: head -cop-> be & head -$inner_subjects@relation-> first & head -$inner_subjects-> second
          & first before be & be before second
        relabel: head -{outer(@relation)}-> first
        examples:
          given: |
            1 Winning _ VBG VBG _ 4 csubj _ _
            2 is _ VBZ VBZ _ 4 cop _ _
            3 we _ PRP PRP _ 4 nsubj _ _
            4 eat _ VBP VBP _ 0 root _ _
          expect: csubj:outer(eat, Winning) nsubj(eat, we)
      - name: second-subject
        why: Of two subjects that no copula parts, the one nearest the predicate stays, and the other is dislocated.
        match: head -$inner_subjects-> other & head -$inner_subjects-> subject
        any:
          - other before subject & subject before head
          - other after subject & other after head
        relabel: head -dislocated-> other
        examples:
          given: (S (NP (PRP$ My) (NN aunt)) (, ,) (NP (PRP she)) (VP (VBZ rows)))
          expect: dislocated(rows, aunt) nsubj(rows, she)
      - name: second-object
        why: Of two objects after a verb, with no comma between, the first is indirect.
        match:
          - verb -obj-> first & verb -obj-> second & verb before first & first before second
          - not verb -iobj-> _ & not second source-start _ previous-word _[$punctuation]
        relabel: verb -iobj-> first
        examples:
          given: (VP (VB give) (NP (PRP us)) (PRT (RP back)) (NP (NN tea)))
          expect: iobj(give, us) obj(give, tea)
      - name: spare-object
        why: Of two objects that are not indirect and direct, the first after the verb stays, and the other is oblique.
        match: verb -obj-> other & verb -obj-> object
        any:
          - other before verb & other before object
          - verb before object & object before other
        relabel: verb -obl:unmarked-> other
        examples:
          given: (SBAR (WHNP (WDT which)) (S (NP (PRP we)) (VP (VBD paid) (NP (NN cash)))))
          expect: obj(paid, cash) obl:unmarked(paid, which)

  - name: relations that fit their tags
    mode: once
    rules:
      - name: sign-with-a-role
        why: A mark that has a role in the sentence is a symbol.
        match: mark[$punctuation|SYM mark!=loose] & mark <-!punct|root- _ & mark[upos=PUNCT]
        set: mark[upos=SYM]
        examples:
          given: (NP (QP (CD 5) (HYPH -) (CD 10)) (NNS days))
          expect: -[upos=SYM]
      - name: loose-sign
        why: Whatever serves as punctuation has that tag.
        match: mark[mark=loose upos!=PUNCT]
        set: mark[upos=PUNCT]
        examples:
          given: |
            1 tea _ NN NN _ 0 root _ _
            2 * _ XX XX _ 1 punct _ _
          expect: "*[upos=PUNCT]"
      - name: preposition-as-adverb
        why: A preposition, particle or foreign word that modifies like an adverb is one.
        match: _ -advmod-> word[upos=ADP|SCONJ|X] & not word -fixed-> _
        set: word[upos=ADV]
        examples:
          given: (NP (QP (IN about) (CD 30)) (NNS cars))
          expect: about[upos=ADV]
      - name: noun-as-adverb
        why: A noun that modifies like an adverb is an oblique without a preposition.
        match: head -advmod-> word[upos=NOUN|PROPN|PRON|NUM] & not word -fixed-> _
        relabel: head -obl:unmarked-> word
        examples:
          given: (VP (VB go) (ADVP (NN home)))
          expect: obl:unmarked(go, home)
      - name: verb-as-adverb
        why: A verb that modifies like an adverb is an adverbial clause.
        match: head -advmod-> word[upos=VERB|AUX]
        relabel: head -advcl-> word
        examples:
          given: (VP (VB go) (ADVP (VBG running)))
          expect: advcl(go, running)
      - name: misfit-modifier
        why: A word that cannot be a numeral, determiner, expletive or adverb gets the relation that its tag suggests.
        match: head -nummod|det|det:predet|expl|advmod-> word[upos!=DET|NUM|ADV]
        any:
          - word[upos!=NOUN|SYM] <-nummod- _
          - word[upos!=PRON] <-det|det:predet|expl- _
          - word[upos=INTJ]
        relabel: head -{modifier(word.upos)}-> word
        examples:
          given: (NP (QP (RB very) (JJ many)) (NNS cars))
          expect: amod(cars, many)
      - name: misfit-numeral
        why: A determiner or adverb is no numeral either.
        match: head -nummod-> word[upos=DET|ADV]
        relabel: head -{modifier(word.upos)}-> word
        examples:
          given: (NP (QP (RB twice)) (NN daily))
          expect: advmod(daily, twice)
      - name: function-word-by-role
        why: A content word that serves as a preposition, subordinator or conjunction is tagged as one.
        match: _ -case|mark|cc|cc:preconj@relation-> word[upos!=ADP|SCONJ|CCONJ|PART|ADV|SYM]
        unless:
          - word[upos=ADJ|VERB] -fixed-> _
          - word[upos=VERB] <-case|mark- _
        set: word[upos={function_tag(@relation)} mark=retagged]
        examples:
          - given: (PP (JJ worth) (NP (NN gold)))
            expect: worth[upos=ADP]
          - given: (PP (JJ due) (IN to) (NP (NN rain)))
            never: due[upos=ADP]
          - given: (PP (VBG including) (NP (NN rain)))
            never: including[upos=ADP]
      - name: preposition-in-fixed-expression
        why: The "in" of "in order" stays a preposition, and the "one" of "one another" is a pronoun.
        match: first[word=in|one] -fixed-> _
        set: first[upos={first_word_tag(first)}]
        examples:
          given: (SBAR (IN in) (NN order) (S (VP (TO to) (VP (VB win)))))
          expect: in[upos=ADP] mark(win, in)
      - name: name-in-fixed-expression
        why: No part of a fixed expression is a name, whatever its capital suggests.
        match: _ -fixed-> part[upos=PROPN]
        set: part[upos=NOUN]
        examples:
          given: (PP (IN Of) (NP (NNP Course)))
          expect: Course[upos=NOUN]
      - name: oblique-of-noun
        why: A noun that is no predicate has nominal modifiers, not obliques.
        match: noun[upos=NOUN|PROPN|PRON] -obl|obl:agent-> phrase & not noun -cop|nsubj|csubj-> _
        relabel: noun -nmod-> phrase
        examples:
          given: |
            1 mine _ PRP$ PRP$ _ 0 root _ _
            2 in _ IN IN _ 1 prep _ _
            3 Oslo _ NNP NNP _ 2 pobj _ _
          expect: nmod(mine, Oslo)
      - name: bare-oblique-of-noun
        why: An oblique without a preposition is a nominal modifier too, under a noun that is no predicate.
        match: noun -obl:unmarked-> phrase & noun[upos=NOUN|PROPN|PRON] & not noun -cop|nsubj|csubj-> _
        relabel: noun -nmod:unmarked-> phrase
        examples:
          given: (NP (NP (DT the) (NN trip)) (ADVP (NN home)))
          expect: nmod:unmarked(trip, home)

  - name: punctuation that does not cross
    rules:
      - name: crossing-mark
        why: A mark whose edge would cross another hangs from the word before it.
        match:
          - head -punct-> mark & not mark[is=end_of_sentence]
          - mark source-crosses _ & mark word-before word
        attach: word -punct-> mark
        examples:
          given: |
            1 Men _ NNS NNS _ 2 nsubj _ _
            2 came _ VBD VBD _ 0 root _ _
            3 ( _ -LRB- -LRB- _ 2 punct _ _
            4 today _ NN NN _ 2 tmod _ _
            5 old _ JJ JJ _ 1 amod _ _
            6 ) _ -RRB- -RRB- _ 2 punct _ _
          expect: punct(old, ))
      - name: crossing-first-mark
        why: At the start of a sentence, such a mark hangs from the word after it.
        match:
          - mark[``|-LRB-|:|NFP] & mark <-punct- _ & not mark word-before _
          - mark source-crosses _ & mark word-after word
        attach: word -punct-> mark
        examples:
          given: |
            1 - _ : : _ 2 punct _ _
            2 Men _ NNS NNS _ 3 nsubj _ _
            3 came _ VBD VBD _ 0 root _ _
            4 old _ JJ JJ _ 2 amod _ _
          expect: punct(Men, -)
