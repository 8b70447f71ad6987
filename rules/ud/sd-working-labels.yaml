format: 1
name: sd-working-labels
description: The labels that sd-basic has and UD lacks, for conversions that pass through them on the way to UD
labels: [auxpass, ref, nsubjpass, csubjpass, dobj, pobj, pcomp, acomp, predet, preconj, vmod, mwe, neg, rcmod, quantmod,
  nn, npadvmod, tmod, num, number, prep, poss, possessive, prt, partmod, infmod, purpcl, rel, attr, xsubj]
