// The sentence browser. `browse` shows what a set of filters asks for.

const PAGE_SIZE = 12;
const ARC_SIZE = 8;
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
const BLIND_TO_LABELS = form.dataset.blindToLabels.split(" ");
const NOTHING = "(none)";
const [notice, count, list, more] = ["notice", "count", "sentences", "more"].map((id) => document.getElementById(id));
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

function arcsOf(data, view, sentence) {
  const numbers = sentence.views[view.place];
  const arcs = [];
  for (let at = 1; at < numbers.length; at += ARC_SIZE) {
    const [verdict, gold, system, rules, loss, other] = numbers.slice(at + 2, at + ARC_SIZE).map((n) => data.strings[n]);
    const relation = (gold || system).split("\t")[0];
    arcs.push({ head: numbers[at], dependent: numbers[at + 1], verdict, gold, system, rules, loss, other, relation });
  }
  return arcs;
}

function arcFilter(filters) {
  const [relation, kind, other] = ["relation", "kind", "other"].map((name) => filters.get(name));
  if (!relation && !kind && other === null) return null;
  const ignoresLabels = BLIND_TO_LABELS.includes(filters.get("score"));
  return (arc) =>
    arc.verdict !== "context" &&
    !(ignoresLabels && arc.other) &&
    (!relation || arc.relation === relation) &&
    (other === null || arc.other === other) &&
    (!kind || (KINDS.has(kind) ? KINDS.get(kind)[1].test(arc.verdict) : "loss:" + arc.loss === kind));
}

const folded = (text) => ` ${text.normalize().toLowerCase().trim().split(/\s+/).join(" ")} `;
const groupOf = (data, filters) =>
  data.groups.find(([name]) => name === filters.get("by"))?.[1].find(([name]) => name === filters.get("group"));

function sentenceFilter(data, view, filters) {
  const group = groupOf(data, filters);
  const members = group && new Set(group[1]);
  const [number, word, score] = [Number(filters.get("sentence")), filters.get("word")?.trim(), filters.get("score")];
  return (sentence) =>
    (!members || members.has(sentence.place)) &&
    (!number || number === sentence.place + 1) &&
    (!score || data.strings[sentence.views[view.place][0]].split("\t").includes(score)) &&
    (!word || folded(textOf(sentence) || sentence.words.join(" ")).includes(folded(word)));
}

function fill(select, options, chosen) {
  select.replaceChildren(...options.map(([value, text]) => new Option(text, value, false, value === chosen)));
}

const viewName = (view) => [JSON.stringify([view.system, view.side]), view.system + (view.side === "gold" ? " (upper bound)" : "")];

// A menu cuts a long name short, so the legend has it whole. Of the styles it lists those that occur.
function fillLegend(view, all) {
  document.getElementById("shown").textContent = viewName(view)[1];
  const verdicts = new Set(all.flatMap((arcs) => arcs.map((arc) => arc.verdict)));
  const styles = new Set([...verdicts].flatMap((verdict) => VERDICTS[verdict][0].split(" ")));
  for (const entry of document.querySelectorAll("[data-style]")) entry.hidden = !styles.has(entry.dataset.style);
}

function fillForm(scheme, data, view, all, filters) {
  const present = (field) => [...new Set(all.flatMap((arcs) => arcs.map((arc) => arc[field])))].filter(Boolean).sort();
  const including = (values, value) => (value && !values.includes(value) ? [...values, value] : values);
  const [relation, kind] = [filters.get("relation"), filters.get("kind")];
  const verdicts = present("verdict");
  const kinds = [...KINDS.keys()].filter((name) => verdicts.some((verdict) => KINDS.get(name)[1].test(verdict)));
  kinds.push(...present("loss").map((loss) => "loss:" + loss));
  const groups = data.groups.flatMap(([by, found]) => found.map(([name]) => [JSON.stringify([by, name]), `${by}: ${name}`]));
  form.scheme.value = scheme;
  fill(form.view, data.views.map(viewName), viewName(view)[0]);
  fill(form.relation, [["", "all"], ...including(present("relation"), relation).map((name) => [name, name])], relation);
  fill(form.kind, [["", "all"], ...including(kinds, kind).map((name) => [name, KINDS.get(name)?.[0] ?? name.replace(":", ": ")])], kind);
  const other = filters.has("other") ? filters.get("other") || NOTHING : "";
  fill(form.other, [["", "any"], ...including([NOTHING, ...present("other")], other).map((name) => [name, name])], other);
  fill(form.score, [["", "any"], ...data.scores.map((name) => [name, name])], filters.get("score"));
  fill(form.grouping, [["", "all"], ...groups], JSON.stringify([filters.get("by"), filters.get("group")]));
  form.grouping.parentElement.hidden = !groups.length;
  form.word.value = filters.get("word") ?? "";
  form.sentence.value = filters.get("sentence") ?? "";
  form.rules.checked = filters.has("rules");
  form.rules.parentElement.hidden = !all.some((arcs) => arcs.some((arc) => arc.rules));
}

// What the address asks for and the page does not have.
function* shortfalls(filters, scheme, data, view) {
  const [asked, system, number] = ["scheme", "system", "sentence"].map((name) => filters.get(name));
  if (asked && asked !== scheme) yield `This report has no "${asked}", so it shows ${scheme}.`;
  if (system && system !== view.system) yield `${scheme} has no system "${system}", so this is ${view.system}.`;
  if (filters.has("group") && !groupOf(data, filters)) yield `There is no group "${filters.get("group")}".`;
  if (data.sentences.length === data.total) return;
  const [kept, total] = [data.sentences.length, data.total].map((figure) => figure.toLocaleString("en"));
  yield `The page holds ${kept} of the ${total} sentences: one in every ${data.step}, the hardest, and the examples of losses.`;
  yield "The tables count them all.";
  if (number && !data.sentences.some(({ place }) => place + 1 === Number(number))) yield `Sentence ${number} is not among them.`;
}

async function browse(filters) {
  const turn = ++latest;
  const scheme = packs.has(filters.get("scheme")) ? filters.get("scheme") : packs.keys().next().value;
  const data = await unpack(scheme);
  if (turn !== latest) return;
  const own = data.views.filter((one) => one.system === filters.get("system"));
  const view = own.find((one) => one.side === filters.get("side")) ?? own[0] ?? data.views[0];
  const all = new Map(data.sentences.map((sentence) => [sentence, arcsOf(data, view, sentence)]));
  fillForm(scheme, data, view, [...all.values()], filters);
  fillLegend(view, [...all.values()]);
  notice.textContent = [...shortfalls(filters, scheme, data, view)].join(" ");

  const test = arcFilter(filters);
  const found = data.sentences.filter(sentenceFilter(data, view, filters)).filter((one) => !test || all.get(one).some(test));
  const plural = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
  const hits = found.reduce((sum, one) => sum + (test ? all.get(one).filter(test).length : 0), 0);
  count.textContent = [
    test ? `${plural(hits, data.brackets ? "bracket" : "relation")} in ` : "",
    plural(found.length, "sentence"),
    filters.get("score") ? ` with an error in ${filters.get("score")}` : "",
    filters.has("other") ? `, where the other side has ${filters.get("other") || "nothing"}` : "",
  ].join("");

  const wanted = test && { test, isNarrow: filters.has("relation") || filters.get("kind") !== "wrong" };
  const showMore = () => {
    more.hidden = found.length <= PAGE_SIZE;
    return found.splice(0, PAGE_SIZE).map((one) => showSentence(list, data, view, one, wanted, filters));
  };
  list.replaceChildren();
  showMore();
  more.onclick = () => showMore()[0].focus();
}

// Drops the filters that lose their meaning when the control `changed` does.
function filtersOfForm(changed) {
  if (changed === form.scheme) form.relation.value = form.score.value = "";
  if ([form.scheme, form.relation, form.kind].includes(changed)) form.other.value = "";
  if ([form.scheme, form.view].includes(changed) && form.kind.value && !KINDS.has(form.kind.value)) form.kind.value = "wrong";
  const [system, side] = JSON.parse(form.view.value);
  const [by, group] = JSON.parse(form.grouping.value || "[]");
  const values = { scheme: form.scheme.value, system, side, by, group, rules: form.rules.checked && "yes" };
  for (const name of ["relation", "kind", "other", "score", "word", "sentence"]) values[name] = form[name].value;
  const filters = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  if (values.other === NOTHING) filters.set("other", "");
  return filters;
}
