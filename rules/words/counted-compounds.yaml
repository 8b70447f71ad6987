format: 1
name: counted-compounds
description: Two words that the treebanks mostly bracket together (NML) before another noun
# Written by benchmarks/count_compounds.py from MASC (Ide, Baker, Fellbaum, Fillmore and Passonneau 2008)
# and CRAFT (Verspoor, Cohen, Lanfranchi, Warner and others 2012).
lists:
  counted_compounds: [amino acid, bile salt, binary string, blood cell, case number, cathepsin d, community development,
    corporate sponsorship, cutting room, desktop publishing, dna repair, donor relations, dress up, electronic trade,
    fat mass, free trade, fund raising, gene expression, high school, homeland security, human service, ice cream,
    injection molding, job readiness, job search, law enforcement, messenger rna, military intelligence,
    military police, muscle fiber, mutual protection, next door, nucleic acid, old boy, olfactory discrimination,
    olfactory epithelium, olfactory memory, olfactory receptor, outer segment, plant sterol, private practice,
    public assistance, public health, red pants, residual hearsay, school age, school district, senior nutrition,
    special interest, stock market, subunit c, transcript abundance, transcription factor, transfer rna,
    unpublished material, wild type, wind chill, work ethic]
