// Draws one sentence's phrase trees: the gold's above its words and the system's below.
// A phrase with a gap has branches that cross those of the words it skips.

const LEVEL = 26;

// Gives each phrase its children and its level, and returns the highest level.
function nest(phrases) {
  for (const phrase of phrases) {
    phrase.words = [];
    for (let at = phrase.head; at <= phrase.dependent; at++) if (!phrase.gaps.includes(at)) phrase.words.push(at);
  }
  phrases.sort((a, b) => a.words.length - b.words.length || a.rank - b.rank);
  const tops = new Map();
  let highest = 0;
  for (const phrase of phrases) {
    // Punctuation is listed in no gap, and may already belong to a phrase that this one skips.
    const span = new Set(phrase.words);
    const own = phrase.words.filter((word) => tops.get(word)?.words.every((other) => span.has(other)) ?? true);
    phrase.children = [...new Set((own.length ? own : phrase.words).map((word) => tops.get(word) ?? word))];
    phrase.level = 1;
    for (let at = phrase.head; at <= phrase.dependent; at++) phrase.level = Math.max(phrase.level, 1 + (tops.get(at)?.level ?? 0));
    for (const word of own) tops.set(word, phrase);
    highest = Math.max(highest, phrase.level);
  }
  return highest;
}

function drawTree(lines, captions, phrases, centres, base, down) {
  const level = (node) => base + down * (node.level ? node.level * LEVEL - 8 : 0);
  const middle = (node) => node.x ?? centres[node - 1];
  for (const phrase of phrases) {
    const places = phrase.children.map(middle);
    const [left, right] = [Math.min(...places), Math.max(...places)];
    phrase.x = (left + right) / 2;
    const y = level(phrase);
    const branches = phrase.children.map((child) => `M${middle(child)} ${y}V${level(child)}`);
    const classes = `arc ${phrase.style}${phrase.gaps.length ? " gapped" : ""}`;
    draw(draw(lines, "g", { class: classes }), "path", { d: `M${left} ${y}H${right}` + branches.join("") });
    const caption = draw(captions, "g", { class: classes });
    draw(caption, "text", { x: phrase.x, y: y + 4 }, phrase.caption);
    if (phrase.rule) draw(caption, "text", { x: phrase.x, y: y + 15, class: "rule" }, phrase.rule);
    draw(caption, "title", {}, phrase.title);
  }
}

// A phrase is an arc from its first word to its last, with `gaps` and a `rank` among those over the same words.
function treeDiagram(words, gold, system) {
  const room = words.map((word) => textWidth(word.text, "14px"));
  for (const phrase of [...gold, ...system]) {
    room[phrase.head - 1] = Math.max(room[phrase.head - 1], textWidth(phrase.caption, "bold 11.5px"));
  }
  let width = 8;
  const centres = room.map((own) => Math.round((width += own + 14) - own / 2 - 7));
  const above = nest(gold) * LEVEL + 4;
  const { svg, lines, captions } = canvas(words, centres, width + 8, above, nest(system) * LEVEL + 8);
  drawTree(lines, captions, gold, centres, above, -1);
  drawTree(lines, captions, system, centres, above + WORD_ROW, 1);
  return svg;
}
