format: 1
name: ud-speech
description: Forms of address, false starts and reported words in transcribed speech
include: [ud-words]
tested-with: sd-basic-to-ud

lists:
  forms_of_address: [mom, dad, mum, sir, madam, ma'am, buddy, dude, guys, folks, honey, man, speaker, honor, everyone,
    everybody]
  dashes: [—, --, –, "-"]

passes:
  - name: speech
    mode: once
    rules:
      - name: name-set-off
        why: A bare name that a comma sets off at either end of a clause is the person addressed.
        match: verb -dep|npadvmod|tmod-> name[NNP word!=$time_nouns] & verb[is=clause] & not name -det|case|num-> _
        any:
          - name source-end _ next-word _[,] & name before verb
          - name source-start _ previous-word _[,] & name after verb & name source-end _ next-word _[,|.]
        relabel: verb -vocative-> name
        examples:
          given: |
            1 Kim _ NNP NNP _ 3 npadvmod _ _
            2 , _ , , _ 3 punct _ _
            3 row _ VB VB _ 0 root _ _
          expect: vocative(row, Kim)
      - name: form-of-address
        why: A bare "sir" or "folks" with no role in its clause is the person addressed.
        match: person[NN|NNP|NNS word=$forms_of_address] <-dep|npadvmod|tmod- verb & not person -det|case-> _
        relabel: verb -vocative-> person
        examples:
          given: |
            1 row _ VB VB _ 0 root _ _
            2 folks _ NNS NNS _ 1 dep _ _
          expect: vocative(row, folks)
      - name: quotative-like
        why: In "I was like, go away" the verb reports the words, and "like" is its particle.
        match: like[RP|UH word=like] -cop-> be & like -parataxis|ccomp|dep-> quotation & quotation after like
        promote: be -prt-> like
        move: like -*-> _ to be
        attach: be -ccomp-> quotation
        examples:
          given: |
            1 I _ PRP PRP _ 3 nsubj _ _
            2 was _ VBD VBD _ 3 cop _ _
            3 like _ RP RP _ 0 root _ _
            4 go _ VB VB _ 3 parataxis _ _
          expect: compound:prt(was, like) ccomp(was, go)
      - name: word-cut-off
        why: A word that breaks off is a false start.
        match: head -discourse|dep|parataxis-> fragment[word~"*[a-z]-"]
        relabel: head -reparandum-> fragment
        examples:
          given: (S (INTJ (UH w-)) (NP (PRP we)) (VP (VBD won)))
          expect: reparandum(won, w-)
      - name: word-taken-up-again
        why: Where a speaker breaks off and says the same word again, the first attempt is a false start.
        match:
          - first -parataxis|ccomp|advcl|conj|vmod|dep|xcomp|appos-> again[word=@first] & again after first
          - not again -cc-> _ & again source-start _ previous-word _[":" word=$dashes]
        promote: again -reparandum-> first
        examples:
          given: |
            1 try _ VB VB _ 0 root _ _
            2 -- _ : : _ 1 punct _ _
            3 try _ VB VB _ 1 parataxis _ _
          expect: reparandum(try-3, try-1)
      - name: clause-begun-again
        why: A clause that breaks off at its verb is a false start if the next has the same subject.
        match:
          - first -parataxis-> again -nsubj-> subject previous-word _[":" word=$dashes]
          - first -nsubj-> _[word=@subject] & again after first & not first -dobj|ccomp|obl|cop-> _
        promote: again -reparandum-> first
        examples:
          given: |
            1 we _ PRP PRP _ 2 nsubj _ _
            2 had _ VBD VBD _ 0 root _ _
            3 -- _ : : _ 2 punct _ _
            4 we _ PRP PRP _ 5 nsubj _ _
            5 won _ VBD VBD _ 2 parataxis _ _
          expect: reparandum(won, had)
