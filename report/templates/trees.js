// Draws one sentence's phrase trees: the gold's above its words and the system's below.
// In a tree with gaps a branch ends in a dot on its parent's bar, and interrupts any bar that it only crosses.

const LEVEL = 26;

// Gives each phrase its children and its level, and returns the highest level.
function nest(phrases, words) {
  for (const phrase of phrases) {
    phrase.words = [];
    for (let at = phrase.head; at <= phrase.dependent; at++) {
      const isEnd = at === phrase.head || at === phrase.dependent;
      if (isEnd || !(phrase.gaps.includes(at) || words[at - 1].style === "unscored")) phrase.words.push(at);
    }
  }
  const extent = (phrase) => phrase.dependent - phrase.head;
  phrases.sort((a, b) => extent(a) - extent(b) || a.words.length - b.words.length || a.rank - b.rank);
  const tops = new Map();
  const skyline = Array(words.length + 1).fill(0);
  for (const phrase of phrases) {
    phrase.children = [...new Set(phrase.words.map((word) => tops.get(word) ?? word))];
    phrase.level = 1 + Math.max(...skyline.slice(phrase.head, phrase.dependent + 1));
    skyline.fill(phrase.level, phrase.head, phrase.dependent + 1);
    for (const word of phrase.words) tops.set(word, phrase);
  }
  return Math.max(...skyline);
}

// The label of a phrase with a gap stays over its own words, clear of the branches of those it skips.
function labelPlace(phrase, places, centres) {
  if (!phrase.gaps.length) return (Math.min(...places) + Math.max(...places)) / 2;
  const blocks = new Map();
  for (const word of phrase.words) {
    const block = phrase.gaps.filter((gap) => gap < word).length;
    blocks.set(block, [...(blocks.get(block) ?? []), centres[word - 1]]);
  }
  const longest = [...blocks.values()].reduce((best, block) => (block.length > best.length ? block : best));
  return (longest[0] + longest.at(-1)) / 2;
}

function drawTree(lines, captions, phrases, centres, base, down) {
  const level = (node) => base + down * (node.level ? node.level * LEVEL - 8 : 0);
  const middle = (node) => node.x ?? centres[node - 1];
  const hasGaps = phrases.some((phrase) => phrase.gaps.length);
  for (const phrase of phrases) {
    const places = phrase.children.map(middle);
    phrase.x = labelPlace(phrase, places, centres);
    const y = level(phrase);
    const branches = phrase.children.map((child) => `M${middle(child)} ${y}V${level(child)}`).join("");
    const classes = `arc ${phrase.style}${phrase.gaps.length ? " gapped" : ""}`;
    const group = draw(lines, "g", { class: classes });
    if (hasGaps) draw(group, "path", { d: branches, class: "clearing" });
    draw(group, "path", { d: `M${Math.min(phrase.x, ...places)} ${y}H${Math.max(phrase.x, ...places)}${branches}` });
    for (const x of hasGaps ? places : []) draw(group, "circle", { cx: x, cy: y, r: 2.5 });
    const caption = draw(captions, "g", { class: classes });
    draw(caption, "text", { x: phrase.x, y: y + 4 }, phrase.caption);
    if (phrase.rule) draw(caption, "text", { x: phrase.x, y: y + 15, class: "rule" }, phrase.rule);
    draw(caption, "title", {}, phrase.title);
  }
}

// A phrase is an arc from its first word to its last, with `gaps` and a `rank` among those over the same words.
function treeDiagram(words, gold, system) {
  const room = words.map(wordWidth);
  for (const phrase of [...gold, ...system]) {
    room[phrase.head - 1] = Math.max(room[phrase.head - 1], textWidth(phrase.caption, "bold 11.5px"));
  }
  let width = 8;
  const centres = room.map((own) => Math.round((width += own + 14) - own / 2 - 7));
  const above = nest(gold, words) * LEVEL + 4;
  const { svg, lines, captions } = canvas(words, centres, width + 8, above, nest(system, words) * LEVEL + 8);
  drawTree(lines, captions, gold, centres, above, -1);
  drawTree(lines, captions, system, centres, above + WORD_ROW, 1);
  return svg;
}
