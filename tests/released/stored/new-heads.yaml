# A head table. Given with --rules, its rows replace those of whichever conversion from Penn trees runs.
# It is also an unlabelled dependency scheme: convert to it with --to and the name below.
format: 1
name: starter
description: Say in a line how these heads differ
# Rows that this file lacks come from here. Take the line out to start from nothing.
include: [collins-heads]
heads:
  # Look from the left for each category in turn: a main verb's phrase wins over its auxiliary.
  VP: {from: left, find: [VP, VBD, VBN, VBZ, VB, VBG, VBP, MD, TO]}
  # Several searches are tried in order. `by: position` takes the nearest child of any listed category.
  PP:
    - {from: left, by: position, find: [IN, TO]}
    - {from: left, except: $punctuation}
  # A category can share the row of another.
  WHPP: PP
