// The sentence browser. Its filters live in the address, so a table's cell is an ordinary link.

const PAGE_SIZE = 12;
const ARC_SIZE = 8;
const VERDICTS = {
  found: ["found", "right"],
  lucky: ["lucky", "a lucky hit"],
  missed_parser: ["parser", "missed by the parser"],
  spurious_parser: ["parser", "spurious, from the parser"],
  missed_conversion: ["conversion", "missed in conversion"],
  spurious_conversion: ["conversion", "spurious, from the conversion"],
  missed: ["wrong", "missed"],
  spurious: ["wrong", "spurious"],
};
const KINDS = new Map([
  ["wrong", ["any error", /^(missed|spurious)/]],
  ["missed", ["missed", /^missed/]],
  ["spurious", ["spurious", /^spurious/]],
  ["parser", ["parser error", /_parser$/]],
  ["conversion", ["conversion loss", /_conversion$/]],
  ...Object.keys(VERDICTS).slice(1, 6).map((name) => [name, [VERDICTS[name][1], new RegExp(`^${name}$`)]]),
  ["found", ["right, not by luck", /^found$/]],
  ["right", ["right", /^(found|lucky)$/]],
]);

const form = document.getElementById("filters");
const [count, list, more] = ["count", "sentences", "more"].map((id) => document.getElementById(id));
const packs = new Map([...document.querySelectorAll("script[data-scheme]")].map((s) => [s.dataset.scheme, s]));
const unpacked = new Map();
let latest = 0;

function unpack(scheme) {
  if (!unpacked.has(scheme)) {
    const text = atob(packs.get(scheme).textContent);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
    unpacked.set(scheme, new Response(stream).json());
  }
  return unpacked.get(scheme);
}

function arcsOf(data, view, place) {
  const numbers = data.arcs[view.arcs][place];
  const arcs = [];
  for (let at = 0; at < numbers.length; at += ARC_SIZE) {
    const [verdict, gold, system, rules, loss, other] = numbers.slice(at + 2, at + ARC_SIZE).map((n) => data.strings[n]);
    const relation = (gold || system).split("\t")[0];
    arcs.push({ head: numbers[at], dependent: numbers[at + 1], verdict, gold, system, rules, loss, other, relation });
  }
  return arcs;
}

function arcFilter(filters) {
  const [relation, kind, other] = ["relation", "kind", "other"].map((name) => filters.get(name));
  if (!relation && !kind) return null;
  return (arc) =>
    (!relation || arc.relation === relation) &&
    (other === null || arc.other === other) &&
    (!kind || (KINDS.has(kind) ? KINDS.get(kind)[1].test(arc.verdict) : "loss:" + arc.loss === kind));
}

function sentenceFilter(data, filters) {
  const group = data.groups.find(([name]) => name === filters.get("by"))?.[1].find(([name]) => name === filters.get("group"));
  const members = group && new Set(group[1]);
  const [number, word] = [Number(filters.get("sentence")), filters.get("word")?.toLowerCase()];
  return (place) =>
    (!members || members.has(place)) &&
    (!number || number === place + 1) &&
    (!word || data.words[place].slice(0, data.lengths[place] || undefined).join(" ").toLowerCase().includes(word));
}

function showSentence(data, view, place, wanted, allRules) {
  const arcs = arcsOf(data, view, place);
  const side = (name) =>
    arcs.filter((arc) => arc[name]).map((arc) => {
      const [style, meaning] = VERDICTS[arc.verdict];
      const rules = name === "system" && arc.rules ? arc.rules.split("\t") : [];
      const caption = arc[name].replaceAll("\t", " ");
      return {
        head: arc.head,
        dependent: arc.dependent,
        caption,
        rule: rules.length && (allRules || style !== "found") ? rules.at(-1) : "",
        title: [`${caption}: ${meaning}` + (arc.loss ? ` (${arc.loss})` : ""), ...rules].join("\n"),
        style: style + (!wanted ? "" : !wanted.test(arc) ? " aside" : wanted.isNarrow ? " chosen" : ""),
      };
    });
  const block = Object.assign(document.createElement("article"), { className: "sentence" });
  const heading = document.createElement("p");
  heading.append(Object.assign(document.createElement("b"), { textContent: place + 1 }));
  heading.append(data.words[place].slice(0, data.lengths[place]).join(" "));
  const frame = Object.assign(document.createElement("div"), { className: "scroll" });
  frame.append(diagram(data.words[place], side("gold"), side("system"), data.brackets));
  block.append(heading, frame);
  list.append(block);
  const first = frame.querySelector(".chosen text") ?? frame.querySelector(".arc:not(.found, .aside) text");
  if (first) frame.scrollLeft = Number(first.getAttribute("x")) - frame.clientWidth * 0.7;
}

function fill(select, options, chosen) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

function fillForm(scheme, data, view, all, filters) {
  const present = (field) => [...new Set(all.flatMap((arcs) => arcs.map((arc) => arc[field])))].filter(Boolean).sort();
  const including = (values, value) => (value && !values.includes(value) ? [...values, value] : values);
  const [relation, kind] = [filters.get("relation"), filters.get("kind")];
  const verdicts = present("verdict");
  const kinds = [...KINDS.keys()].filter((name) => verdicts.some((verdict) => KINDS.get(name)[1].test(verdict)));
  kinds.push(...present("loss").map((loss) => "loss:" + loss));
  const groups = data.groups.flatMap(([by, found]) => found.map(([name]) => [JSON.stringify([by, name]), `${by}: ${name}`]));
  const viewName = (one) => [JSON.stringify([one.system, one.side]), one.system + (one.side === "gold" ? " (upper bound)" : "")];
  form.scheme.value = scheme;
  fill(form.view, data.views.map(viewName), viewName(view)[0]);
  fill(form.relation, [["", "all"], ...including(present("relation"), relation).map((name) => [name, name])], relation);
  fill(form.kind, [["", "all"], ...including(kinds, kind).map((name) => [name, KINDS.get(name)?.[0] ?? name.replace(":", ": ")])], kind);
  fill(form.grouping, [["", "all"], ...groups], JSON.stringify([filters.get("by"), filters.get("group")]));
  form.grouping.parentElement.hidden = !groups.length;
  form.word.value = filters.get("word") ?? "";
  form.sentence.value = filters.get("sentence") ?? "";
  form.rules.checked = filters.has("rules");
}

async function browse(filters) {
  const turn = ++latest;
  const scheme = packs.has(filters.get("scheme")) ? filters.get("scheme") : packs.keys().next().value;
  const data = await unpack(scheme);
  if (turn !== latest) return;
  const own = data.views.filter((one) => one.system === filters.get("system"));
  const view = own.find((one) => one.side === filters.get("side")) ?? own[0] ?? data.views[0];
  const all = data.words.map((_, place) => arcsOf(data, view, place));
  fillForm(scheme, data, view, all, filters);

  const test = arcFilter(filters);
  const places = [...all.keys()].filter(sentenceFilter(data, filters)).filter((place) => !test || all[place].some(test));
  const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  const hits = places.reduce((sum, place) => sum + (test ? all[place].filter(test).length : 0), 0);
  const other = filters.has("other") ? `, where the other side has ${filters.get("other") || "nothing"}` : "";
  count.textContent = (test ? `${plural(hits, data.brackets ? "bracket" : "relation")} in ` : "") + plural(places.length, "sentence") + other;

  const wanted = test && { test, isNarrow: filters.has("relation") || filters.get("kind") !== "wrong" };
  list.replaceChildren();
  more.onclick = () => {
    for (const place of places.splice(0, PAGE_SIZE)) showSentence(data, view, place, wanted, filters.has("rules"));
    more.hidden = !places.length;
  };
  more.onclick();
}

function followForm() {
  const [system, side] = JSON.parse(form.view.value);
  const [by, group] = JSON.parse(form.grouping.value || "[]");
  const values = { scheme: form.scheme.value, system, side, by, group, rules: form.rules.checked && "yes" };
  for (const name of ["relation", "kind", "word", "sentence"]) values[name] = form[name].value;
  const filters = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  history.replaceState(null, "", "#" + filters);
  browse(filters);
}

function followAddress() {
  if (!location.hash.includes("=")) return false;
  document.getElementById("browser").scrollIntoView();
  browse(new URLSearchParams(location.hash.slice(1)));
  return true;
}

function choose(elements, chosen) {
  elements.forEach((element, place) => element.classList.toggle("unchosen", place !== chosen));
}

const tabs = document.querySelectorAll("[data-tab]");
tabs.forEach((tab, place) =>
  tab.addEventListener("click", () => {
    choose(document.querySelectorAll(".scheme"), place);
    tabs.forEach((one) => one.setAttribute("aria-pressed", one === tab));
  }),
);
tabs[0]?.click();
for (const block of document.querySelectorAll(".confusions")) {
  const select = block.querySelector("select");
  select.onchange = () => choose(block.querySelectorAll(".matrix"), select.selectedIndex);
  select.onchange();
}

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", (event) => {
  if (event.target === form.scheme) form.relation.value = "";
  if ((event.target === form.scheme || event.target === form.view) && !KINDS.has(form.kind.value)) form.kind.value = "wrong";
  followForm();
});
addEventListener("hashchange", followAddress);
document.addEventListener("click", (event) => {
  if (event.target.closest("a")?.getAttribute("href") === location.hash) followAddress();
});
if (!followAddress()) browse(new URLSearchParams("kind=wrong"));
