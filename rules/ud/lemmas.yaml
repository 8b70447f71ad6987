format: 1
name: ud-lemmas
description: English lemmas, from Penn tags and endings. A given lemma is kept, except on names and closed classes
include: [ud-words]
tested-with: sd-basic-to-ud

tables:
  auxiliary:
    be: [am, is, are, was, were, been, being, bein, "'m", "'re", "'s", ’m, ’re, ’s, ai, s, m, r, re, art]
    have: [has, had, having, "'ve", ’ve, ve, v, "'d", ’d, d, of, hath, hast]
    do: [does, did, doing, done, du, doth]
    get: [gets, got, gotten, getting]
  modal:
    will: [wo, "'ll", ’ll, ll, wilt]
    would: ["'d", ’d, d]
    can: [ca, cannot]
    shall: [sha, shalt]
  pronoun:
    I: [i, me]
    we: [us, "'s", ’s, s]
    you: [u, ya, "y'", y’]
    he: him
    she: her
    they: [them, em, "'em", ’em]
    my: mine
    your: yours
    our: ours
    their: theirs
  other_word:
    a: an
    this: these
    that: those
    who: whom
    not: [n't, n’t, nt]
    to: [na, ta]
  mark:
    '"': ["``", "''", “, ”]
    "'": ["`", ‘, ’]
    "-": [–, --]
  without_s:
    "~": [~s, "~'s", ~’s]
    ~y: ~ies
    die: dies
    lie: lies
    pie: pies
    tie: ties
    ~ovie: ~ovies
    ~ookie: ~ookies
    ~alorie: ~alories
    ~ombie: ~ombies
    ~elfie: ~elfies
    ~nderlie: ~nderlies
    ~ss: [~sses, ~ss]
    ~sh: ~shes
    ~ch: ~ches
    ~dache: ~daches
    ~x: ~xes
    ~zz: ~zzes
    ~o: ~oes
    ~hoe: ~hoes
    foe: foes
    ~lf: ~lves
    ~valve: ~valves
    ~olve: ~olves
    ~wife: ~wives
    ~man: ~men
    ~hild: ~hildren
    ~lysis: ~lyses
    ~thesis: ~theses
    ~gnosis: ~gnoses
    ~rus: ~ruses
    ~tus: ~tuses
    ~pus: ~puses
    ~nus: ~nuses
    ~cus: ~cuses
    ~ccuse: ~ccuses
    ~xcuse: ~xcuses
    ache: aches
    be: [is, "'s", ’s, s]
    bias: biases
    bus: buses
    gas: gases
    have: has
    lens: lenses
    niche: niches
    toe: toes
  # What is left to do once a plural has lost its -s.
  singular:
    bacterium: bacteria
    cilium: cilia
    crisis: crise
    criterion: criteria
    curriculum: curricula
    datum: data
    focus: foci
    foot: feet
    fungus: fungi
    goose: geese
    helix: helice
    index: indice
    knife: knive
    larva: larvae
    leaf: leave
    life: live
    locus: loci
    matrix: matrice
    mitochondrion: mitochondria
    mouse: mice
    nucleus: nuclei
    person: people
    phenomenon: phenomena
    serum: sera
    stimulus: stimuli
    terminus: termini
    testis: teste
    thief: thieve
    tooth: teeth
    vertebra: vertebrae
    wolf: wolve
  # A verb without -ed or -ing, which may then have a consonant too many or lack its silent e.
  verb_stem:
    "~": [~ed, ~ing]
    ~y: ~ied
    ~ee: ~eed
    bleed: bled
    breed: bred
    die: [died, dying]
    feed: fed
    flee: fled
    lead: led
    lie: [lied, lying]
    mislead: misled
    shed: shed
    speed: sped
    tie: [tied, tying]
    overlie: overlying
    underlie: underlying
  single_consonant:
    ~b: ~bb
    ~d: ~dd
    ~g: ~gg
    ~m: ~mm
    ~n: ~nn
    ~p: ~pp
    ~r: ~rr
    ~t: ~tt
    ~trol: ~troll
    ~pel: ~pell
    ~vel: ~vell
    ~bel: ~bell
    ~cel: ~cell
    ~del: ~dell
    ~nel: ~nell
    ~uel: ~uell
    ~nal: ~nall
    ~otal: ~otall
    ~cott: ~cott
    add: add
    err: err
    spell: spell
    stroll: stroll
  silent_e:
    e: [~ab, ~ib, ~ob, ~ub, ~c, ach, cach, ~ad, ~id, ~od, ~ud, ~ced, ~mped, ~rsed, ~af, ~g, ~ang, ~hing, ~fring,
      ~cring, ~ak, ~ik, ~ok, ~uk, ~bl, ~cl, ~dl, ~fl, ~gl, ~kl, ~pl, ~tl, ~yl, ~zl, ~cal, ~hal, ~il, ~ul, ~sol, ~am,
      ~im, ~om, ~um, ~ym, them, schem, wan, ~in, ~un, ~ven, ~phon, ~clon, ~zon, ~pon, condon, ton, ston, hon, ~ap,
      ~ip, ~op, ~up, ~yp, ~ar, ~ir, ~ur, ~scor, ~stor, ~nor, ~plor, bor, ador, ~dher, ~rfer, ~mier, ~tr, ~s, ~at,
      ~creat, ~meat, ~ineat, ~cleat, ~plet, ~mpet, ~elet, ~cret, ~cit, ~vit, ~nit, ~writ, bit, ~pedit, ~ot, ~ut, rout,
      tast, wast, past, ~ath, ~ooth, ~loth, ~u, ~v, ~z, ey, dy, ow, ~eng, ~ung]
    "": ["~", ~ead, ~oad, ~aid, ~oid, ~ood, ~aud, ~oud, ~gg, ~ng, hang, bang, ~rhang, ~eak, ~oak, ~ook, ~ail, ~eil,
      ~oil, ~aul, ~oul, ~eam, ~oam, ~aim, ~oom, ~ttom, ~ssom, ~stom, ~ain, ~ein, ~oin, ruin, even, ~eap, ~ship, ~ssip,
      ~oop, ~elop, ~oup, ~ear, ~oar, ~air, ~our, murmur, honor, ~ss, ~focus, bias, ~eat, ~oat, combat, ~licit, ~oot,
      pilot, pivot, ballot, ~out, debut, smooth, ~zz, ~tz]
  irregular_past:
    arise: [arose, arisen]
    awake: [awoke, awoken]
    be: [am, are, was, were, been, "'m", "'re", ’m, ’re, ai, m, r]
    bear: [bore, borne, born]
    beat: beaten
    begin: [began, begun]
    bend: bent
    bind: bound
    bite: [bit, bitten]
    blow: [blew, blown]
    break: [broke, broken]
    bring: brought
    burn: burnt
    buy: bought
    catch: caught
    choose: [chose, chosen]
    cling: clung
    creep: crept
    deal: dealt
    dig: dug
    do: [did, done]
    dream: dreamt
    drink: [drank, drunk]
    drive: [drove, driven]
    eat: [ate, eaten]
    fall: [fell, fallen]
    feel: felt
    fight: fought
    find: found
    fling: flung
    fly: [flew, flown]
    forbid: [forbade, forbidden]
    freeze: [froze, frozen]
    go: gon
    hang: hung
    have: [had, "'ve", ’ve, "'d", ’d, ve]
    hide: [hid, hidden]
    keep: kept
    know: [knew, known]
    leap: leapt
    learn: learnt
    leave: left
    lend: lent
    lie: [lay, lain]
    light: lit
    lose: lost
    mean: meant
    meet: met
    prove: proven
    ride: [rode, ridden]
    ring: [rang, rung]
    rise: [rose, risen]
    say: said
    seek: sought
    send: sent
    shake: [shook, shaken]
    shine: shone
    shoot: shot
    show: shown
    shrink: [shrank, shrunk]
    sing: [sang, sung]
    sink: [sank, sunk]
    sit: sat
    sleep: slept
    slide: slid
    speak: [spoke, spoken]
    spin: spun
    spring: [sprang, sprung]
    steal: [stole, stolen]
    stick: stuck
    sting: stung
    strike: [struck, stricken]
    swear: [swore, sworn]
    sweep: swept
    swim: [swam, swum]
    swing: swung
    teach: taught
    tear: [tore, torn]
    think: thought
    wake: [woke, woken]
    wear: [wore, worn]
    weave: [wove, woven]
    weep: wept
    win: won
    wind: wound
    # These also take prefixes: rebuilt, became, withdrew.
    ~build: ~built
    ~come: ~came
    ~draw: [~drew, ~drawn]
    ~get: [~got, ~gotten]
    ~give: [~gave, ~given]
    ~go: [~went, ~gone]
    ~grow: [~grew, ~grown]
    ~hear: ~heard
    ~lay: ~laid
    ~hold: ~held
    ~make: ~made
    ~pay: ~paid
    ~run: ~ran
    ~see: [~saw, ~seen]
    ~sell: ~sold
    ~spend: ~spent
    ~stand: ~stood
    ~take: [~took, ~taken]
    ~tell: ~told
    ~throw: [~threw, ~thrown]
    ~write: [~wrote, ~written]
  base_form:
    be: [am, are, "'m", "'re", ’m, ’re, ai, m, r]
    have: ["'ve", ’ve, ve]
    want: wan
  positive:
    "~": [~er, ~est]
    ~y: [~ier, ~iest]
    ~d: [~dder, ~ddest]
    ~g: [~gger, ~ggest]
    ~t: [~tter, ~ttest]
    ~n: [~nner, ~nnest]
    ~ge: [~ger, ~gest]
    ~ng: [~nger, ~ngest]
    ~ce: [~cer, ~cest]
    ~fe: [~fer, ~fest]
    ~ide: [~ider, ~idest]
    ~ine: [~iner, ~inest]
    ~ple: [~pler, ~plest]
    ~tle: [~tler, ~tlest]
    ~se: [~ser, ~sest]
    ~are: [~arer, ~arest]
    ~ear: [~earer, ~earest]
    ~ure: [~urer, ~urest]
    bad: [worse, worst]
    far: [farther, farthest, further, furthest]
    good: [better, best]
    late: [later, latest]
    less: lesser
  adverb_of:
    well: good
    badly: bad

passes:
  - name: lemmas of closed classes
    mode: once
    rules:
      - name: lemma-auxiliary
        why: The validator knows an auxiliary by its lemma, so that is never taken from the input.
        match: _ -aux|aux:pass|cop-> word[!MD]
        set: word[lemma={auxiliary(word)}]
        examples:
          given: (S (NP (PRP We)) (VP (VBP 're) (ADJP (JJ late))))
          expect: "'re[lemma=be]"
      - name: lemma-short-has
        why: Before a participle that is not passive, 's stands for "has".
        match: verb[VBN] -aux-> word[word='s|’s]
        set: word[lemma=have]
        examples:
          given: (S (NP (PRP It)) (VP (VBZ 's) (VP (VBN been) (VP (VBN sold)))))
          expect: "'s[lemma=have]"
      - name: lemma-modal
        why: A contracted modal has the lemma of the full one.
        match: word[MD]
        set: word[lemma={modal(word)}]
        examples:
          given: (VP (MD wo) (RB n't) (VP (VB go)))
          expect: wo[lemma=will]
      - name: lemma-pronoun
        why: A personal pronoun has its subject form as its lemma.
        match: word[PRP]
        set: word[lemma={pronoun(word)}]
        examples:
          given: (VP (VB Help) (NP (PRP me)))
          expect: me[lemma=I]
      - name: lemma-possessive-ending
        why: The possessive ending has one lemma, however it is spelt.
        match: word[POS]
        set: word[lemma='s]
        examples:
          given: (NP (NP (NNS goats) (POS ’)) (NN milk))
          expect: ’[lemma='s]

  - name: lemmas
    mode: once
    rules:
      - name: lemma-name
        why: A name, number or sign is its own lemma, capitals and all.
        match: word[NNP|ADD|LS|CD|SYM|$]
        set: word[lemma={word.form}]
        examples:
          given: (NP (NNP Oslo))
          expect: Oslo[lemma=Oslo]
      - name: lemma-number-word
        why: A number that is spelt out needs no capital.
        match: word[CD word=$number_words]
        set: word[lemma={word}]
        examples:
          given: (NP (CD Two))
          expect: Two[lemma=two]
      - name: lemma-plural-only
        why: A noun that has no singular keeps its ending.
        match: word[NNS|NNPS word=$plural_only_nouns|$unchanging_nouns is!=lemmatised]
        set: word[lemma={word.form}]
        examples:
          given: (NP (NNS jeans))
          expect: jeans[lemma=jeans]
      - name: lemma-decade
        why: A decade keeps its ending.
        match: word[NNS word~*0s is!=lemmatised]
        set: word[lemma={word}]
        examples:
          given: (NP (DT the) (NNS 1920s))
          expect: 1920s[lemma=1920s]
      - name: lemma-plural-name
        why: A plural name loses its ending and keeps its capitals.
        match: word[NNPS is!=lemmatised]
        set: word[lemma={without_s(word.form)}]
        examples:
          given: (NP (NNPS Romans))
          expect: Romans[lemma=Roman]
      - name: lemma-acronym
        why: A short word with a capital or digit inside it is spelt so everywhere.
        match: word[NN|NNS form~"?*[A-Z0-9]*" is!=lemmatised]
        unless: word[form~"[A-Z][A-Z][A-Z][A-Z][A-Z]*"]
        set: word[lemma={word.form}]
        examples:
          - given: (NP (NN DNA))
            expect: DNA[lemma=DNA]
          - given: (NP (NN DANGER))
            never: DANGER[lemma=DANGER]
      - name: lemma-plural-acronym
        why: The plural of an acronym ends in a small "s".
        match: word[NNS form~"*[A-Z0-9]s" word!~*0s]
        set: word[lemma={without_s(word.form)}]
        examples:
          given: (NP (NNS DVDs))
          expect: DVDs[lemma=DVD]
      - name: lemma-plural
        why: A plural noun has its singular as its lemma.
        match: word[NNS is!=lemmatised]
        set: word[lemma={singular(without_s(word))}]
        examples:
          given: (NP (NNS Ponies) (CC and) (NNS mice))
          expect: Ponies[lemma=pony] mice[lemma=mouse]
      - name: lemma-third-person
        why: The third person of a verb is spelt like a plural.
        match: word[VBZ is!=lemmatised]
        set: word[lemma={without_s(word)}]
        examples:
          given: (VP (VBZ washes))
          expect: washes[lemma=wash]
      - name: lemma-regular-verb
        why: A verb loses -ed or -ing, and then a doubled consonant, or gets its silent e back.
        match: word[VBD|VBN|VBG word~*ed|*ing is!=lemmatised]
        set: word[lemma={single_consonant(verb_stem(word))}{silent_e(verb_stem(word))}]
        examples:
          given: (VP (VBD hoped) (, ,) (VBD hopped) (CC and) (VBD hooted))
          expect: hoped[lemma=hope] hopped[lemma=hop] hooted[lemma=hoot]
      - name: lemma-irregular-verb
        why: The other past forms are listed.
        match: word[VBD|VBN|VBG is!=lemmatised]
        set: word[lemma={irregular_past(word)}]
        examples:
          given: (VP (VBD rebuilt))
          expect: rebuilt[lemma=rebuild]
      - name: lemma-present
        why: Only "be" and contractions differ from their lemma in the plain present.
        match: word[VBP|VB is!=lemmatised]
        set: word[lemma={base_form(word)}]
        examples:
          given: (S (NP (EX There)) (VP (VBP are) (NP (NNS goats))))
          expect: are[lemma=be]
      - name: lemma-compared-adjective
        why: A comparative or superlative has the positive as its lemma.
        match: word[JJR|JJS is!=lemmatised]
        set: word[lemma={positive(word)}]
        examples:
          given: (ADJP (JJR bigger) (CC and) (JJR better))
          expect: bigger[lemma=big] better[lemma=good]
      - name: lemma-compared-adverb
        why: As an adverb, "better" belongs to "well".
        match: word[RBR|RBS is!=lemmatised]
        set: word[lemma={adverb_of(positive(word))}]
        examples:
          given: (VP (VB sing) (ADVP (RBR better)))
          expect: better[lemma=well]
      - name: lemma-proper-adjective
        why: An adjective that comes from a name keeps its capital.
        match: word[JJ form~"[A-Z][a-z]*" is!=lemmatised]
        any:
          - word[word~*an|*ese|*ish word!=human|urban|clean]
          - word[word=$proper_adjectives]
          - word previous-word _[form~"[a-z]*"] & word next-word _[form~"[a-z]*"]
        set: word[lemma={word.form}]
        examples:
          given: (NP (JJ Old) (JJ Danish) (NNS boats))
          expect: Danish[lemma=Danish] Old[lemma=old]
      - name: lemma-mark
        why: Quotation marks and dashes have their plainest spelling as their lemma.
        match: word[``|''|:|HYPH is!=lemmatised]
        set: word[lemma={mark(word)}]
        examples:
          given: (NP (`` “) (NN cheese) ('' ”))
          expect: “[lemma="]
      - name: lemma-other
        why: Any other word is its own lemma, in lower case.
        match: word[is!=lemmatised]
        set: word[lemma={other_word(word)}]
        examples:
          given: (NP (DT An) (NN Owl))
          expect: An[lemma=a] Owl[lemma=owl]
