format: 1
scheme: enju
description: Enju's HPSG analyses, as phrases with predicate-argument structures
shape: phrases
converter: enju
formats: [enju, enju-standoff, jsonl]
attributes: [id, cat, xcat, head, sem_head, schema, lexentry, pred, type, tense, aspect, voice, aux, mod,
  arg1, arg2, arg3, arg4]
