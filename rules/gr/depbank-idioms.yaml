format: 1
name: gr-depbank-idioms
description: Habits of DepBank's tokeniser and tagger, which are no facts of English; disable them for another gold
include: [gr-kinds]
tested-with: ptb-to-gr

passes:
  - name: DepBank's tags
    mode: once
    rules:
      - name: operating-is-participle
        why: The treebank often tags "operating" before a noun as a noun; DepBank takes it for a participle.
        match: word[NN word=operating] <=ncmod= noun & word before noun
        set: word[cat=VBG]
        examples:
          given: (NP (NN operating) (NN profit))
          expect: (ncsubj operating profit _)

  - name: DepBank's words
    mode: once
    rules:
      - name: national-dollar
        why: DepBank cuts a plain dollar sign from its figure, but leaves "C$5" one word.
        match: sign[$currencies form~"[A-Z]*"] next-word figure[CD] <=ncmod= sign
        remove: sign =ncmod=> figure
        move: figure =*=> _ to sign
        set: sign[form={sign.form}{figure.form}]
        examples:
          given: (PP (IN at) (NP ($ C$) (CD 5) (CD million)))
          expect: (dobj at C$5) (ncmod num C$5 million)
