format: 1
name: candc-coordination
description: C&C repeats a shared relation for each conjunct and coordinates with commas; GR does neither
include: [gr-kinds]
tested-with: candc-to-gr

lists:
  list_marks: [",", ;, ":", $dashes]

kinds:
  unused: it & not it -*-> _ & not it <-*- _
  coordinator: it -conj-> one & it -conj-> other is-not one

passes:
  - name: missing coordinators
    mode: once
    rules:
      - name: conjunction-before-clause
        why: A conjunction without a relation that opens the sentence has the main verb as its conjunct.
        match:
          - conjunction[supertag=conj is=unused] & not conjunction previous-word _
          - conjunction next-word+ verb[$verb_tags] -ncsubj-> _ & not verb <-*- _
        add: conjunction -conj-> verb
        examples:
          given: |
            (ncsubj won_2 we_1 _)
            <c> And|CC|conj we|PRP|NP won|VBD|S[dcl]\NP
          expect: (conj And won)
      - name: conjunction-before-head
        why: In "research and development" or "banks and trust funds" C&C has the first noun modify the last.
        match:
          - conjunction[supertag=conj is=unused] previous-word first <-ncmod- second
          - second after conjunction
        any:
          - conjunction next-word second
          - first[NNS] & second[NNS]
        remove: second -ncmod-> first
        promote: conjunction -conj-> second
        move: second -*-> word & word before first to conjunction
        add: conjunction -conj-> first
        examples:
          given: |
            (det development_3 the_0)
            (ncmod _ development_3 research_1)
            <c> the|DT|NP[nb]/N research|NN|N/N and|CC|conj development|NN|N
          expect: (conj and research) (conj and development) (det and the)
      - name: conjunction-between-modifiers
        why: Any other conjunction without a relation joins the words on each side.
        match: conjunction[supertag=conj is=unused] previous-word[,]+ first[!,] & conjunction next-word second
        add: [conjunction -conj-> first, conjunction -conj-> second]
        examples:
          given: |
            (ncmod _ prices_3 gas_2)
            (ncmod _ prices_3 oil_0)
            <c> oil|NN|N/N and|CC|conj gas|NN|N/N prices|NNS|N
          expect: (conj and oil) (conj and gas) (ncmod _ prices and)
      - name: ampersand-before-head
        why: C&C takes "&" for a modifier of the name's last word; it coordinates the words beside it.
        match: ampersand[word=&] <-ncmod- second & ampersand next-word second & ampersand previous-word first
        remove: [second -ncmod-> ampersand, second -ncmod-> first]
        promote: ampersand -conj-> second
        move: second -*-> _ to ampersand
        add: ampersand -conj-> first
        examples:
          given: |
            (ncmod _ Park_2 &_1)
            (ncmod _ Park_2 Lee_0)
            (ncsubj won_3 Park_2 _)
            <c> Lee|NNP|N/N &|CC|N/N Park|NNP|N won|VBD|S[dcl]\NP
          expect: (conj & Lee) (conj & Park) (ncsubj won & _)
      - name: ampersand-inside-name
        why: An "&" in a name that goes on joins two modifiers.
        match:
          - ampersand[word=&] <-ncmod- name & not ampersand -conj-> _
          - ampersand previous-word first & ampersand next-word second <-ncmod- name
        remove: [name -ncmod-> first, name -ncmod-> second]
        add: [ampersand -conj-> first, ampersand -conj-> second]
        examples:
          given: |
            (ncmod _ Inc._3 Park_2)
            (ncmod _ Inc._3 &_1)
            (ncmod _ Inc._3 Lee_0)
            <c> Lee|NNP|N/N &|CC|N/N Park|NNP|N/N Inc.|NNP|N
          expect: (conj & Lee) (conj & Park) (ncmod _ Inc. &)
      - name: flat-list
        why: The earlier items of a list inside a noun phrase are conjuncts too, though C&C has them modify its last word.
        match:
          - item[$noun_tags|CD] next-word _[, is=unused] next-word[$noun_tags|CD|,]+ conjunction[CC]
          - conjunction -conj-> last & item <-ncmod- head
        any:
          - head is conjunction
          - head after last
        attach: conjunction -conj-> item
        examples:
          given: |
            (ncmod _ rum_4 gin_2)
            (ncmod _ rum_4 tea_0)
            <c> tea|NN|N/N ,|,|, gin|NN|N/N and|CC|conj rum|NN|N
          expect: (conj and tea) (conj and gin) (conj and rum)

  - name: shared relations
    rules:
      - name: shared-governor
        why: A relation to every conjunct becomes one relation to the coordinator.
        match: conjunction -conj-> first <-*@relation- head & head is-not conjunction & conjunction[is=coordinator]
        unless: conjunction -conj-> other & not head -*-> other
        remove: head -*-> conjunct & conjunction -conj-> conjunct
        add: head -@relation-> conjunction
        examples:
          - given: |
              (conj and_2 rum_3)
              (conj and_2 tea_1)
              (dobj Sell_0 rum_3)
              (dobj Sell_0 tea_1)
              <c> Sell|VB|(S[b]\NP)/NP tea|NN|N and|CC|conj rum|NN|N
            expect: (dobj Sell and)
            never: (dobj Sell tea)
          - given: |
              (conj and_2 rum_3)
              (conj and_2 tea_1)
              (dobj Sell_0 tea_1)
              <c> Sell|VB|(S[b]\NP)/NP tea|NN|N and|CC|conj rum|NN|N
            never: (dobj Sell and)
      - name: shared-dependent
        why: A relation from every conjunct becomes one relation from the coordinator.
        match: conjunction -conj-> first -!conj@relation-> word & word is-not conjunction & conjunction[is=coordinator]
        unless: conjunction -conj-> other & not other -*-> word
        remove: word <-*- conjunct & conjunction -conj-> conjunct
        add: conjunction -@relation-> word
        examples:
          given: |
            (conj and_4 shut_5)
            (conj and_4 sold_3)
            (aux shut_5 was_2)
            (aux sold_3 was_2)
            (ncsubj shut_5 mill_1 obj)
            (ncsubj sold_3 mill_1 obj)
            (ncmod _ shut_5 early_6)
            <c> Our|PRP$|NP[nb]/N mill|NN|N was|VBD|(S[dcl]\NP)/(S[pss]\NP) sold|VBN|S[pss]\NP and|CC|conj shut|VBN|S[pss]\NP early|RB|(S\NP)\(S\NP)
          expect: (aux and was) (ncsubj and mill obj) (passive sold) (passive shut)
          never: (ncmod _ and early)

  - name: lists
    rules:
      - name: list-item
        why: What a comma joins to a coordination is one more conjunct, unless it is a name with its description.
        match:
          - comma[word=,|;] -conj-> conjunction[word!=$list_marks|&] -conj-> second & conjunction after comma
          - comma -conj-> item before comma
        unless: item[$proper_tags] & not conjunction -conj-> _[!NN word!=$titles]
        remove: [comma -conj-> item, comma -conj-> conjunction]
        move: [_ -*-> comma to conjunction, comma -*-> _ to conjunction]
        add: conjunction -conj-> item
        examples:
          - given: |
              (conj and_4 rum_5)
              (conj and_4 gin_3)
              (conj ,_2 rum_5)
              (conj ,_2 gin_3)
              (conj ,_2 tea_1)
              (dobj Sell_0 rum_5)
              (dobj Sell_0 gin_3)
              (dobj Sell_0 tea_1)
              <c> Sell|VB|(S[b]\NP)/NP tea|NN|N ,|,|, gin|NN|N and|CC|conj rum|NN|N
            expect: (conj and tea) (dobj Sell and)
            never: (dobj Sell tea)
          - given: |
              (conj and_3 cook_4)
              (conj and_3 owner_2)
              (conj ,_1 cook_4)
              (conj ,_1 owner_2)
              (conj ,_1 Kim_0)
              <c> Kim|NNP|N ,|,|, owner|NN|N and|CC|conj cook|NN|N
            expect: (ta * Kim and)
            never: (conj and Kim)

  - name: appositions
    rules:
      - name: modifiers-with-comma
        why: Modifiers with a comma between them each modify their head.
        match: mark[word=$list_marks] -conj-> word[$adjective_tags|VBN|VBG|RB] & mark <-ncmod- head after word
        remove: mark -conj-> word
        add: head -ncmod-> word
        examples:
          given: |
            (conj ,_1 old_2)
            (conj ,_1 big_0)
            (ncmod _ cars_3 old_2)
            (ncmod _ cars_3 big_0)
            <c> big|JJ|N/N ,|,|, old|JJ|N/N cars|NNS|N
          expect: (ncmod _ cars big) (ncmod _ cars old)
          never: (ta * big old)
      - name: apposition
        why: Of the two sides of a comma the first heads, and the second is set off from it.
        match: mark[word=$list_marks] -conj-> first before mark & mark -conj-> second after mark
        unless: mark[word=;] & first[$verb_tags|MD|CC]
        remove: [mark -conj-> first, mark -conj-> second]
        move: [_ -*-> mark to first, mark -!conj-> _ to first]
        add: first -appos-> second
        examples:
          - given: |
              (det cook_3 a_2)
              (conj ,_1 cook_3)
              (conj ,_1 Kim_0)
              (ncsubj won_5 cook_3 _)
              (ncsubj won_5 Kim_0 _)
              <c> Kim|NNP|N ,|,|, a|DT|NP[nb]/N cook|NN|N ,|,|, won|VBD|S[dcl]\NP
            expect: (ta bal Kim cook) (ncsubj won Kim _)
            never: (ncsubj won cook _)
          - given: |
              (conj ;_1 Stay_2)
              (conj ;_1 Sit_0)
              <c> Sit|VB|S[b]\NP ;|:|; Stay|VB|S[b]\NP
            expect: (conj ; Sit) (conj ; Stay)
            never: (ta * Sit Stay)
      - name: quasi-coordination
        why: '"as well as" and "rather than" are no coordinators in GR.'
        match:
          - last[word=as|than|of] -conj-> first before last & last -conj-> second after last
          - last previous-word _[word=well|rather|instead]
        remove: [last -conj-> first, last -conj-> second]
        move:
          - _ -*-> last to first
          - last -*-> word & not word[word=as|well|rather|instead] to first
        add: [first -quasi_conjunct-> second, first -ncmod-> last]
        set: last[cat=IN]
        examples:
          given: |
            (ncmod _ than_2 rather_1)
            (conj than_2 rum_3)
            (conj than_2 tea_0)
            <c> tea|NN|N rather|RB|conj/conj than|IN|conj rum|NN|N
          expect: (ncmod _ tea than) (dobj than rum)
