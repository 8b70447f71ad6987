// The whole view lives in the address: the browser's filters, the tab, the matrix and the section in sight.
// So a table's cell is an ordinary link, and Back, reloading and sending the address all work.

const BESIDE_FILTERS = ["tab", "matrix", "at"];
const tabs = [...document.querySelectorAll("[data-tab]")];
let shownFilters = null;
let typingIn = null;

function address() {
  const text = location.hash.slice(1);
  return new URLSearchParams(!text || text.includes("=") ? text : { at: text });
}

function choose(elements, chosen) {
  elements.forEach((element, place) => element.classList.toggle("unchosen", place !== chosen));
}

function show(view) {
  const chosen = Math.max(tabs.findIndex((tab) => tab.dataset.tab === (view.get("tab") ?? view.get("scheme"))), 0);
  choose(document.querySelectorAll(".scheme"), chosen);
  tabs.forEach((tab, place) => tab.setAttribute("aria-pressed", place === chosen));
  for (const block of document.querySelectorAll(".confusions")) {
    const select = block.querySelector("select");
    select.selectedIndex = Math.max([...select.options].findIndex((option) => option.value === view.get("matrix")), 0);
    choose(block.querySelectorAll(".matrix"), select.selectedIndex);
  }
  const filters = new URLSearchParams([...view].filter(([name]) => !BESIDE_FILTERS.includes(name)));
  if (String(filters) === shownFilters) return;
  shownFilters = String(filters);
  browse(shownFilters ? filters : new URLSearchParams("kind=wrong"));
}

function scrollAsTold(view) {
  if (String(view)) document.getElementById(view.get("at") ?? "browser")?.scrollIntoView();
}

function go(view, replace = false) {
  history[replace || String(view) === String(address()) ? "replaceState" : "pushState"]("seen", "", "#" + view);
  show(view);
}

function change(values) {
  const view = address();
  for (const [name, value] of Object.entries(values)) view.set(name, value);
  go(view);
}

function keepingTables(filters) {
  const tab = tabs.find((one) => one.getAttribute("aria-pressed") === "true");
  if (tab) filters.set("tab", tab.dataset.tab);
  if (address().has("matrix")) filters.set("matrix", address().get("matrix"));
  return filters;
}

function arrive() {
  history.replaceState("seen", "");
  show(address());
  scrollAsTold(address());
}

for (const tab of tabs) tab.onclick = () => change({ tab: tab.dataset.tab, at: "tables" });
for (const select of document.querySelectorAll(".confusions select")) {
  select.onchange = () => change({ matrix: select.value, at: "tables" });
}
document.addEventListener("click", (event) => {
  const target = event.target.closest("a[href^='#']")?.getAttribute("href").slice(1);
  if (!target || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  typingIn = null;
  if (target.includes("=")) go(keepingTables(new URLSearchParams(target)));
  else change({ at: target });
  scrollAsTold(address());
  document.getElementById(address().get("at") ?? "browser").focus({ preventScroll: true });
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  // One word is one step of the history, however many letters it has.
  go(keepingTables(filtersOfForm(target)), target === typingIn);
  typingIn = target === form.word || target === form.sentence ? target : null;
});
addEventListener("popstate", () => {
  typingIn = null;
  if (history.state) show(address());
  else arrive();
});
arrive();
