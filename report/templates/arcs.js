// Draws one sentence: the gold's arcs above its words and the system's below.

const WORD_ROW = 24;
const APART = 40;
const ruler = document.createElement("canvas").getContext("2d");

function textWidth(text, font) {
  ruler.font = font + " " + getComputedStyle(document.body).fontFamily;
  return ruler.measureText(text).width;
}

const wordWidth = (word) => textWidth(word.text, word.style === "mistagged" ? "bold 14px" : "14px");

function draw(parent, tag, attributes, text) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  if (text !== undefined) element.textContent = text;
  parent?.append(element);
  return element;
}

// Each word's centre, far enough from the others for the captions between them.
function spread(words, arcs) {
  const widths = words.map(wordWidth);
  const endingAt = words.map(() => []);
  for (const arc of arcs) endingAt[arc.last - 1].push(arc);
  const centres = [];
  words.forEach((_, place) => {
    let centre = place ? centres[place - 1] + (widths[place - 1] + widths[place]) / 2 + 14 : widths[0] / 2 + 12;
    if (place && words[place].style === "apart" && words[place - 1].style !== "apart") centre += APART;
    for (const arc of endingAt[place]) {
      const room = arc.first === arc.last ? arc.width / 2 + (centres[place - 1] ?? 0) + 16 : centres[arc.first - 1] + arc.width + 26;
      centre = Math.max(centre, room);
    }
    centres.push(Math.round(centre));
  });
  const overhang = Math.max(widths.at(-1) ?? 0, ...(endingAt.at(-1) ?? []).map((arc) => arc.width));
  return { centres, width: (centres.at(-1) ?? 0) + overhang / 2 + 16 };
}

// Lifts each arc over the shorter ones that it overlaps, and returns the height needed.
function stack(arcs) {
  const skyline = [];
  const order = (arc) => (arc.head === 0 ? Infinity : arc.last - arc.first);
  let top = 0;
  for (const arc of arcs.sort((a, b) => order(a) - order(b) || 0)) {
    // Arcs may meet at a word. One that has a single word needs room for its caption on both sides.
    const shared = arc.first === arc.last ? -1 : 1;
    const [from, to] = [2 * arc.first + shared, 2 * arc.last - shared];
    let below = 4;
    for (let at = from; at <= to; at++) below = Math.max(below, skyline[at] ?? 0);
    arc.height = below + 18;
    const taken = arc.height + (arc.rule ? 12 : 0);
    for (let at = from; at <= to; at++) skyline[at] = taken;
    top = Math.max(top, taken);
  }
  return top + 10;
}

function drawArc(lines, captions, arc, centres, base, down) {
  const classes = "arc " + arc.style;
  const group = draw(lines, "g", { class: classes });
  const y = base + down * arc.height;
  const end = centres[arc.dependent - 1];
  let start = arc.head ? centres[arc.head - 1] : end;
  const side = Math.sign(end - start);
  start += side * 5;
  const bend = side * 7;
  const curve = `M${start} ${base}V${y - down * 7}Q${start} ${y} ${start + bend} ${y}H${end - bend}Q${end} ${y} ${end} ${y - down * 7}`;
  draw(group, "path", { d: (side ? curve : `M${end} ${y}`) + `V${base + down * 5}` });
  draw(group, "polygon", { points: `${end},${base} ${end - 3},${base + down * 7} ${end + 3},${base + down * 7}` });
  const caption = draw(captions, "g", { class: classes });
  const x = (start + end) / 2;
  draw(caption, "text", { x, y: y + 4 }, arc.caption);
  if (arc.rule) draw(caption, "text", { x, y: y + 16, class: "rule" }, arc.rule);
  for (const part of [group, caption]) draw(part, "title", {}, arc.title);
}

// The row of words, with room above and below it. A word has a text, a style and perhaps a title.
function canvas(words, centres, width, above, below) {
  const height = above + WORD_ROW + below;
  const svg = draw(null, "svg", { width, height, viewBox: `0 0 ${width} ${height}` });
  const [lines, captions] = [draw(svg, "g", {}), draw(svg, "g", {})];
  words.forEach((word, place) => {
    const group = draw(svg, "g", {});
    draw(group, "text", { x: centres[place], y: above + 17, class: "word " + word.style }, word.text);
    if (word.title) draw(group, "title", {}, word.title);
  });
  const stray = words.findIndex((word) => word.style === "apart");
  if (stray > 0) {
    const x = centres[stray] - wordWidth(words[stray]) / 2 - APART / 2;
    draw(svg, "path", { d: `M${x} ${above}v${WORD_ROW}m4 0v${-WORD_ROW}`, class: "divider" });
  }
  return { svg, lines, captions };
}

// An arc has head, dependent (from 1; head 0 is the root), caption, rule, title and style.
function arcDiagram(words, gold, system) {
  for (const arc of [...gold, ...system]) {
    arc.first = Math.min(arc.head || arc.dependent, arc.dependent);
    arc.last = Math.max(arc.head, arc.dependent);
    arc.width = Math.max(textWidth(arc.caption, "bold 11.5px"), textWidth(arc.rule, "italic 10px"));
  }
  const { centres, width } = spread(words, [...gold, ...system]);
  const above = stack(gold);
  const { svg, lines, captions } = canvas(words, centres, width, above, stack(system));
  for (const arc of gold) drawArc(lines, captions, arc, centres, above, -1);
  for (const arc of system) drawArc(lines, captions, arc, centres, above + WORD_ROW, 1);
  return svg;
}
