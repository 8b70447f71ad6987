# What the reference scorers know about English and about their schemes.
format: 1
metrics:
  gr:  # Carroll and Watson's scorer, RASP 3.3
    elided: [ellip]                        # a word that matches any word
    strict_subtype: [dependent, arg_mod]   # system types on which a blank subtype is not forgiven
    passive: [passive]                     # (passive v) gives ...
    passive_subject: [ncsubj]              # ... each such relation of v ...
    passive_initial: [obj]                 # ... this initial relation, unless it has one
  sd:
    punctuation: [punct]
  ud:  # the CoNLL 2018 shared task
    punctuation: [punct]
    content: [nsubj, obj, iobj, csubj, ccomp, xcomp, obl, vocative, expl, dislocated, advcl, advmod,
      discourse, nmod, appos, nummod, acl, amod, conj, fixed, flat, compound, list, parataxis, orphan,
      goeswith, reparandum, root, dep]
  parseval:  # EVALB's COLLINS.prm
    punctuation: [",", ":", ".", "``", "''"]
    same_category: [ADVP, PRT]
    wrapper: [TOP]
  spans:  # the tags of the spans that an experiment may leave out
    names: [NNP, NNPS, PROPN]
    numbers: [CD, NUM, $, "#"]
