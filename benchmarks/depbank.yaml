# Two parsers and three gold chains on DepBank's development sentences:
#   parsebridge run benchmarks/depbank.yaml -o /tmp/depbank
format: 1
title: Two parsers and three conversions on DepBank
notes:
  - The rules were developed on most of these sentences, so the bounds flatter them.
  - The Enju analyses are model-labelled. Their bound is not Enju's parsing accuracy.
seed: 1
resamples: 10000

gold:
  gr-ne: ../../shared/data/depbank/dev.ne.gr
  gr: ../../shared/data/depbank/dev.gr
  sd: {path: ../../shared/data/depbank/dev.shallow.mrg, from: ptb}
  ptb: ../../shared/data/depbank/dev.shallow.mrg

schemes: [gr-ne, sd, ptb]

systems:
  - name: Charniak
    framework: ptb
    output: ../../shared/data/depbank/dev.charniak.mrg
    via: sd
  - name: Charniak-Johnson
    framework: ptb
    output: ../../shared/data/depbank/dev.reranked.mrg
    via: sd
  - name: Gold trees direct
    framework: ptb
    treebank: ../../shared/data/depbank/dev.full.mrg
  - name: Gold trees via SD
    framework: ptb
    treebank: ../../shared/data/depbank/dev.shallow.mrg
    via: sd
  - name: Gold Enju analyses
    framework: enju
    treebank: ../../shared/data/enju/model-labelled/depbank-dev.xml

groups:
  length: {length: [15, 25, 40]}
