format: 1
title: Stored with release 0.1.0
notes: Three invented sentences.
seed: 3
resamples: 100
align: no
keep-going: no
losses: losses.yaml
rules: [roles.yaml, ptb-to-roles.yaml]
gold:
  gr: gold.gr
  ptb: [trees.mrg]
  roles: {path: trees.mrg, from: ptb}
schemes:
  gr: {same-types: [[xcomp, ccomp]], weights: {aux: 0.5}, idioms: [as well as]}
  ptb: {metrics: [parseval, leaf-ancestor], max-length: 40}
  roles: {}
systems:
  - {name: Trees, framework: ptb, output: parsed.mrg, treebank: trees.mrg, retag: model.json}
  - {name: Via SD, framework: ptb, treebank: trees.mrg, via: {gr: [sd]}}
  - {name: Relations, framework: gr, output: {path: system.gr, format: gr}}
groups:
  genre: {index: index.tsv, column: genre}
  length: {length: [6]}
