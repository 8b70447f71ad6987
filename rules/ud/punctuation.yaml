format: 1
name: ud-punctuation
description: Takes punctuation off a tree, to hang it up again once the words are in place
include: [english]
tested-with: sd-basic-to-ud

paths:
  # The nearest word on either side that is in the tree.
  word-before: from previous-word[mark=loose]+ to[mark!=loose]
  word-after: from next-word[mark=loose]+ to[mark!=loose]
  partner:
    - from[-LRB-] next-word[!-LRB-|-RRB-]+ to[-RRB-]
    - from[``] next-word[!$quote_tags]+ to['']

passes:
  - name: loosen punctuation
    mode: once
    rules:
      - name: loose-punctuation
        why: Punctuation follows the words, so it is in the way while they move.
        match: head -punct-> mark & not mark -*-> _
        remove: head -punct-> mark
        set: mark[mark=loose]
        examples:
          given: (S (VP (VB Go)) (. !))
          expect: punct(Go, !)

  - name: brackets
    mode: once
    rules:
      - name: paired-brackets
        why: Brackets hang from the head of what they enclose.
        match: open[-LRB- mark=loose] partner close[mark=loose] & open next-word[!-RRB-]+ inner[mark!=loose] <-*- outer
        any:
          - outer before open
          - outer after close
        add:
          - inner -punct-> open
          - inner -punct-> close
        set: open[mark=placed] close[mark=placed]
        examples:
          given: (NP (NP (NNS oats)) (PRN (-LRB- -LRB-) (NP (JJ raw) (NNS ones)) (-RRB- -RRB-)))
          expect: punct(ones, (-2)
