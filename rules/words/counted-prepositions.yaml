format: 1
name: counted-prepositions
description: Verb-preposition pairs that the treebanks mostly tag as complements (CLR, DTV, PUT, DIR)
# Written by benchmarks/count_prepositions.py from MASC (Ide, Baker, Fellbaum, Fillmore and Passonneau 2008)
# and CRAFT (Verspoor, Cohen, Lanfranchi, Warner and others 2012). Each pair is a complement at least twice.
lists:
  counted_verb_prepositions: [add to, addressed as, agree with, agreed to, aimed at, apply for, apply to,
    arguing with, ask for, asked about, associated with, based on, believe in, benefit from, bid on, bring to,
    called as, called for, called to, came under, changed to, charged with, come from, come to, comes with,
    contributing to, cry for, deal with, dedicated to, defined as, derives from, described as, describes as,
    do with, excrete into, exposed to, extend to, focused on, following on, get into, get to, get with,
    getting out, give to, go beyond, go into, go through, go to, got from, graduated from, heard about,
    hearing from, identified as, indicated to, inserted into, involved in, join in, keep at, know about, known as,
    known for, lead to, leads with, learned from, ligated into, linked to, look at, look like, look to, made for,
    marked as, matched with, mean by, met with, move to, object to, points to, predicated upon, progress beyond,
    provided to, put in, put on, read to, received from, recognize as, refer to, relate to, remember about,
    resulted in, return to, reviewed with, rule on, running from, running to, saw as, secrete into, seems like,
    send to, sent along, set on, share with, speak to, speaking of, spoke about, stand by, standing for,
    starting with, subcloning into, take of, taken out, talk about, talk to, testify as, thank for, think about,
    think of, transfected into, transferred to, translocate to, turning into, use as, used for, waiting for,
    work with, written about]
