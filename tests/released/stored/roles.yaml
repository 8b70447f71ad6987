format: 1
scheme: roles
description: Who does what, and where
shape: graph
formats: [sd, jsonl]
metrics: [sd]
labels: [agent, patient, place_*, other]
fallback: other
aliases: {doer: agent}
attributes: [kind]
