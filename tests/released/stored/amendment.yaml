format: 1
name: amendment
extends: ptb-to-gr
lists:
  wares: [bread]
passes:
  - name: my corrections
    mode: once
    rules:
      - name: wares-are-second-objects
        match: verb =dobj=> ware[word=$wares]
        relabel: verb =obj2=> ware
