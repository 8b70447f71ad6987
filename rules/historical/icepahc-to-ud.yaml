format: 1
name: icepahc-to-ud
description: The Icelandic Parsed Historical Corpus to UD, by the conventions of the Icelandic UD treebanks
from: icepahc
to: ud
include: [penn-historical-to-ud]

# Coordinated main clauses are trees of their own, and one sentence in UD.
join-trees:
  until: [., "?", "!"]
  skipping: ['"', "'"]

replaces: [expletives]
lists:
  expletives: [ES]
  manner_adverbs: [þannig, svona, svo, hvernig, vel, illa]
  intensifiers: [mjög, afar, afskaplega, ansi, of, býsna, frekar, alveg, nógu, svo]
  # These only ever govern, and never open a clause as "when" and "if" do.
  plain_prepositions: [á, í, að, af, um, með, við, fyrir, frá, úr, yfir, undir]
  subordinators: [til að, eins og, þannig að, þar sem, því að, þó að, svo að, áður en, fyrr en, frekar en,
    heldur en, eftir að, þar til, á meðan, jafnvel þótt, enda þótt]
  # A preposition and a pronoun that open a clause together with "að".
  pronominal_subordinators: [til þess]
  prepositions: [í gegnum, á móti, á milli, á meðal, á bak, í kringum, á eftir, á undan]
  adverbials: [allt of, alls konar, ýmiss konar, einhvers konar, þar með, næstum því]

passes:
  - name: Icelandic words
    mode: once
    rules:
      - name: participle-of-can
        why: '"Getað" before another participle is a modal, though it is tagged as a main verb.'
        match: verb[VBN word=getað] next+ other[$participles]
        head: other
        set: verb[mark=modal]
        examples:
          given: ( (IP-MAT (HVDS hefði) (VBN getað) (VBN farið)))
          expect: aux(farið, getað)
      - name: suffixed-article
        why: The corpus cuts the definite article off its noun, and UD keeps the written word.
        match: article[D cut=left|both] previous-word noun[cut=right|both]
        join: noun with article
        set: noun[Definite=Def]
        examples:
          given: ( (NP (N-N hús$-hús) (D-N $ið-hinn)))
          expect: húsið[lemma=hús] húsið[Definite=Def]

  - include: penn-historical-to-ud
    only: [words, moved phrases, heads, branches, coordination]

  - name: Icelandic conventions
    mode: once
    rules:
      - name: prepositional-phrase-is-oblique
        why: The Icelandic treebanks label a prepositional phrase or a date `obl` under a noun too.
        match: head =nmod=> noun
        any: ["noun top _[PP|WPP]", "noun top _[function=TMP]"]
        relabel: head =obl=> noun
        examples: {given: ( (NP (N-N hús) (PP (P í) (NP (N-D borg))))), expect: "obl(hús, borg)"}
      - name: participle-of-can-is-auxiliary
        why: A modal is an auxiliary whatever its tag.
        match: verb =xcomp=> modal[mark=modal]
        relabel: verb =aux=> modal
        examples: {given: ( (IP-MAT (VBN getað) (VBN farið))), expect: "getað[upos=AUX]"}
      - name: preposition-before-clause
        why: A plain preposition is `case` even where it governs a clause.
        match: clause =mark=> preposition[P word=$plain_prepositions]
        relabel: clause =case=> preposition
        examples: {given: ( (PP (P um) (IP-INF (TO að) (VB sofa)))), expect: "case(sofa, um)"}
      - name: clause-after-preposition
        why: A clause that a preposition governs is oblique, as a noun would be, except after an adjective.
        match: head[!$adjectives] =advcl|ccomp=> clause =case=> _[P] parent phrase word clause
        relabel: head =obl=> clause
        examples:
          given: ( (IP-IMP (VBI Hugsaðu) (PP (P um) (IP-INF (TO að) (VB sofa)))))
          expect: obl(Hugsaðu, sofa)
      - name: question-adverb
        why: In an embedded question "how" and "when" mark the clause, as "whether" does.
        match: _ =ccomp|acl|advcl|xcomp=> clause =advmod=> adverb[WADV]
        relabel: clause =mark=> adverb
        examples:
          given: ( (IP-MAT (VBPI Veit) (CP-QUE (WADVP (WADV hvernig)) (IP-SUB (VBDI fór)))))
          expect: mark(fór, hvernig)
      - name: particle-before-preposition
        why: A particle that opens a prepositional phrase belongs to the verb.
        match: verb[is=verb] =obl=> noun =compound:prt=> particle parent _[PP] & particle before noun
        attach: verb =compound:prt=> particle
        examples:
          given: ( (IP-IMP (VBI Komdu) (PP (RP inn) (P í) (NP (N-A hús)))))
          expect: compound:prt(Komdu, inn)
      - name: adverb-of-adjective
        why: The Icelandic treebanks label whatever modifies an adjective inside its phrase `amod`.
        match: adjective =advmod=> adverb top _ parent _[ADJP] & adverb before adjective
        relabel: adjective =amod=> adverb
        examples: {given: ( (ADJP (ADV mjög) (ADJ-N kalt))), expect: "amod(kalt, mjög)"}
      - name: secondary-predicate
        why: An adjective phrase beside a verb is `amod` in the Icelandic treebanks.
        match: verb =xcomp=> adjective top _[ADJP] parent _[IP]
        relabel: verb =amod=> adjective
        examples: {given: ( (IP-MAT (VBDI kom) (ADJP-SPR (ADJ-N þreytt)))), expect: "amod(kom, þreytt)"}
      - name: adverbs-side-by-side
        why: Adverbs in one phrase each modify the verb, unless the first is an intensifier.
        match: verb =advmod=> last =advmod=> adverb[ADV word!=$intensifiers] parent _[ADVP] & adverb before last
        attach: verb =advmod=> adverb
        examples:
          given: ( (IP-IMP (VBI Farðu) (ADVP (ADV aðeins) (ADVR fyrr))))
          expect: advmod(Farðu, aðeins)
      - name: quantifier-is-adjectival
        why: Icelandic quantifiers inflect and stand as adjectives do.
        match: noun =det=> quantifier[$quantifiers]
        relabel: noun =amod=> quantifier
        examples: {given: ( (NP (Q-N margir) (NS-N menn))), expect: "amod(menn, margir)"}

  - name: fixed expressions
    mode: once
    rules:
      - name: compound-subordinator
        why: Two words that open a clause together are one marker, though the trees part them.
        match: clause =mark=> linker previous-word first & words(first linker) in $subordinators
        any:
          - first[$adverbs] <=advmod= _[is=verb] & first =*=> clause
          - first[ADVR] <=advmod= _ & first =*=> clause
          - first[PRO] <=obl= _ & first =*=> clause & not first =case=> _
        promote: clause =mark=> first
        set: clause[mark=adverbial]
        examples:
          given: ( (IP-IMP (VBI Komdu) (ADVP (ADVR áður) (PP (P en) (CP-CMP (IP-SUB (VBPI rignir)))))))
          expect: mark(rignir, áður)
      - name: relative-adverb
        why: '"Þar sem" (where, since) is one marker of its clause.'
        match: clause =mark=> linker[word=sem] previous-word first[word=þar] <=advmod= clause
        relabel: clause =mark=> first
        examples:
          given: ( (CP-REL (WADVP (ADV þar)) (C sem) (IP-SUB (VBPI rignir))))
          expect: mark(rignir, þar) fixed(þar, sem)
      - name: pronominal-subordinator
        why: In "til þess að" (in order to) the pronoun only announces the clause, which takes its place.
        match:
          - pronoun[PRO] =case=> first & words(first pronoun) in $pronominal_subordinators
          - pronoun next-word linker <=mark= clause <=*= pronoun
          - clause top _[function=PRP]
        promote: clause =fixed=> pronoun
        attach: [clause =mark=> first, first =fixed=> pronoun, first =fixed=> linker]
        set: clause[mark=adverbial]
        examples:
          given: ( (IP-IMP (VBI Komdu) (PP (P til) (NP (PRO-G þess) (IP-INF-PRP (TO að) (VB sofa))))))
          expect: advcl(Komdu, sofa) fixed(til, þess) fixed(til, að)
      - name: compound-preposition
        why: Two words that govern a noun together are one preposition.
        match: second previous-word first & words(first second) in $prepositions & first <=*= noun
        any: noun =case=> second
        attach: [noun =case=> first, first =fixed=> second]
        examples: {given: ( (PP (ADV í) (PP (P gegnum) (NP (N-A vegg))))), expect: "fixed(í, gegnum)"}
      - name: noun-as-preposition
        why: In "á móti" (against) the noun is part of the preposition, and its complement is the head.
        match:
          - second[N] =case=> first & words(first second) in $prepositions
          - second =nmod|nmod:poss=> noun
        promote: noun =fixed=> second
        move: second =!case=> _ to noun
        attach: [noun =case=> first, first =fixed=> second]
        examples:
          given: ( (PP (P á) (NP (N-D móti) (NP-COM (N-D sól)))))
          expect: case(sól, á) fixed(á, móti)
      - name: self-before-pronoun
        why: In "sjálfur sig" (oneself) the first word is the head.
        match: pronoun[PRO] =appos=> self[lemma=sjálfur] & self before pronoun
        promote: self =nmod=> pronoun
        move: pronoun =*=> _ to self
        examples:
          given: ( (PP (P af) (NP (NP-PRN (PRO-D sjálfum-sjálfur)) (PRO-D sér-sig))))
          expect: case(sjálfum, af) nmod(sjálfum, sér)
      - name: fixed-adverbial
        why: A set phrase is headed by its first word.
        match: second =*=> first & second previous-word first & words(first second) in $adverbials
        promote: first =fixed=> second
        examples: {given: ( (NP (Q-G alls) (N-G konar))), expect: "fixed(alls, konar)"}
      - name: second-marker
        why: The second word of a compound subordinator is fixed to the first.
        match: clause =mark=> linker previous-word first <=mark= clause & words(first linker) in $subordinators
        attach: first =fixed=> linker
        examples:
          given: ( (PP (P til) (IP-INF (TO að) (VB sofa))))
          expect: mark(sofa, til) fixed(til, að)
      - name: clause-after-subordinator
        why: The clause takes the place of the adverb or pronoun that has become its marker.
        match: head =advmod|obl=> clause[mark=adverbial]
        relabel: head =advcl=> clause
        examples:
          given: ( (IP-IMP (VBI Komdu) (ADVP (ADVR áður) (PP (P en) (CP-CMP (IP-SUB (VBPI rignir)))))))
          expect: advcl(Komdu, rignir) fixed(áður, en)
      - name: comparison
        why: The Icelandic treebanks take "en" (than) and "og" (as) for prepositions, as the trees do.
        match: head =advcl=> clause =mark=> marker[P] parent _ head _[CP function=CMP]
        relabel: [head =obl=> clause, clause =case=> marker]
        examples:
          given: ( (ADJP (ADJR-N eldri) (PP (P en) (CP-CMP (IP-SUB (NP-SBJ (PRO-N ég)))))))
          expect: obl(eldri, ég) case(ég, en)

  - include: penn-historical-to-ud
    only: [punctuation, parts of speech]
