# How `convert --detokenise` turns the tokens of English treebanks back into running text.
format: 1

spellings: {"``": '"', "''": '"', "`": "'"}

no-space-before:
  tags: [",", ., "''", -RRB-, -RSB-, HYPH]
  words: [":", ;, "%"]
no-space-after:
  tags: ["``", -LRB-, -LSB-, HYPH, $]
  words: ["#"]

# These are written in one token with the word before them.
clitics:
  tags: [POS]
  words: [n't, n’t, "'s", ’s, "'m", ’m, "'re", ’re, "'ve", ’ve, "'ll", ’ll, "'d", ’d]
contractions: [gon na, wan na, got ta, lem me, gim me, "'t is", "'t was"]
