format: 1
name: role-words
lists:
  tries: [try]
  control: [$tries, hope]
forms:
  irregular: {try: [tries, tried, trying]}
kinds:
  controlling: it[lemma=$control]
paths:
  subject: from parent+ _[S] child to[NP function=SBJ]
