
const quiet = (...text) => make("p.quiet", text);
const labelOf = (field) => fields.get(field)?.label || field.replaceAll("_", " ");

/** The first few items, and a button that adds more and moves the focus to them. */
function paged(items, draw, step, first = step) {
  const [list, status] = [make("div"), make("span")];
  const more = make("button", { onclick: () => add(step).focus() }, "Show more");
  function add(number) {
    const added = items.slice(list.children.length, list.children.length + number).map(draw);
    list.append(...added);
    status.textContent = `Showing ${count(list.children.length)} of ${count(items.length)}`;
    more.parentNode.hidden = list.children.length === items.length;
    return added[0]?.querySelector(":scope > summary") ?? added[0];
  }
  const all = make("div", list, make("p.more.quiet", status, more));
  add(first);
  return all;
}

/** The text, with the words marked that the other text lacks. */
function marked(text, other) {
  const known = other && searchable([other]) + " ";
  const lacks = (word) => ![fold(word), fold(word, -1)].some((form) => known.includes(` ${form} `) || known.includes(` ${form.replaceAll(" ", "")} `));
  const parts = text.replace(/\\u000[9ad]/g, " ").split(/([\p{L}\p{N}][\p{L}\p{N}\p{M}.'’]*)/u);
  return make("bdi", parts.map((part, i) => (i % 2 && other && lacks(part) ? make("mark", part) : part)));
}

function amounts({ rows, sums }) {
  const total = ([amount, unread] = [], sum) => make("span.amount",
    amount !== undefined && (amount || !unread) && money(amount, sum),
    unread && make("small.against", `${count(unread)} unreadable`));
  return make("div.numbers", make("span.rows.quiet", rows && count(rows, "row")), data.sums.map((_, sum) => total(sums[sum], sum)));
}

/** A side's name and other values, beside its rows and totals. */
function line(side, other) {
  const isShown = ([field, value]) => (fields.get(field).isName ? !fold(side.name).includes(fold(value.replace(/\\u00../g, " ")))
    : fields.get(field).label || (other && other.fields[field] !== value));
  const details = Object.entries(side.fields).filter(isShown)
    .map(([field, value]) => make("span", make("small", labelOf(field)), " ", marked(value, other?.fields[field] && other)));
  const cluster = other && homes.get(side.number);
  const spelling = cluster?.sides.find(({ number, name }) => number === side.number && name === side.name);
  const link = cluster && cluster.name !== side.name && [", in ", make("a", { href: addressOf(views[0], cluster.name) }, marked(cluster.name))];
  const place = make("small", make("bdi", (spelling ?? side).reference), link);
  return make("div.line", make("div.who", make("b", marked(side.name || "(no name)", other)), make("div.details", details, place)), amounts(side));
}

/** Word by word. It is folded up to the reason that speaks most against the pair. */
function why(lead, reasons, open = false) {
  const reason = ([comparison, earlier, later, level, weight]) => make(weight < 0 ? "span.against" : weight > 0 ? "span.for" : "span",
    make("bdi", [...new Set([later, earlier])].filter(Boolean).join(" / ") || labelOf(data.phrases[comparison])), ": ", data.phrases[level]);
  const worst = reasons.filter((next) => next[4] < 0).sort((a, b) => a[4] - b[4])[0];
  const weighed = (next) => make("li", make("span.bits", `${next[4] < 0 ? "−" : "+"}${Math.abs(next[4]).toFixed(1)}`), reason(next));
  return make("details.why", { open }, make("summary", lead, worst && make("span.worst", ". Against it, ", reason(worst))), make("ul", reasons.map(weighed)));
}

function spellings(cluster) {
  const distinct = new Set(cluster.sides.map((side) => side.number)).size;
  const leaving = () => answers.clusters[cluster.id] ?? [];
  const buttons = new Map();
  const refresh = () => buttons.forEach((number, button) => {
    button.ariaPressed = leaving().includes(number);
    button.disabled = !leaving().includes(number) && leaving().length === distinct - 1;
  });
  function draw(side) {
    const toggled = () => (leaving().includes(side.number) ? leaving().filter((number) => number !== side.number) : [...leaving(), side.number]);
    const button = make("button.different", { onclick: () => record("clusters", cluster.id, toggled()) && refresh() }, "Not this one");
    buttons.set(button, side.number);
    refresh();
    const lead = ["Joined to ", make("bdi", side.joinedTo), side.score === 1 ? " by a person" : side.score && `, ${percent(side.score)} sure`];
    const reason = side.joinedTo === null ? quiet(side.rows ? cluster.sides.length > 1 && "It came first" : "In the store") : why(lead, side.reasons, cluster.sides.length < 5);
    return make("div.spelling", { tabIndex: -1 }, line(side), make("div.foot", reason, distinct > 1 && button));
  }
  const missing = cluster.sides.reduce((rows, side) => rows - side.rows, cluster.rows);
  const inseparable = distinct === 1 && cluster.sides.length > 1 && quiet("These are identical once normalised, so no answer can part them.");
  return make("div.spellings", paged(cluster.sides, draw, 30), inseparable, missing && quiet(`The page has no room for ${count(missing, "more row")}.`));
}

function organisation(cluster, fits) {
  const { name, sides } = cluster;
  const place = ["dob", "post_name", "post_code"].map((field) => sides[0].fields[field]).find(Boolean);
  const found = !fits(searchable(sides.slice(0, 1))) && sides.find((side) => fits(searchable([side])));
  const names = new Set(sides.map((side) => side.name)).size;
  const notes = [place && marked(place), names > 1 && count(names, "spelling"), found && ["found as ", marked(found.name)]];
  const row = make("details.organisation", { ontoggle: () => row.children[1] ?? row.append(spellings(cluster)) },
    make("summary.line", make("div.who", marked(name), notes.map((note) => note && make("small", note))), amounts(cluster)));
  return row;
}

let sortedBy = data.sums.length ? 0 : -1;
function organisationsView(found, fits) {
  const [[noun, all]] = data.clusters;
  const size = (cluster) => cluster.sums[sortedBy]?.[0] ?? cluster.rows;
  const sort = (by) => {
    sortedBy = by;
    show();
    main.querySelector(".head [aria-pressed=true]").focus();
  };
  const heading = (kind, label, by) => make(kind, { ariaPressed: sortedBy === by, onclick: () => sort(by) }, label);
  const cut = all > organisations.length && quiet(`This page holds only the largest ${count(organisations.length)} of ${count(all)} ${noun}. --clusters or ere export writes them all.`);
  return found.length === 0 ? [quiet("Nothing found."), cut] : [
    make("div.line.head", make("div.who", "Open one to see its spellings"),
      make("div.numbers", heading("button.rows", "Rows", -1), data.sums.map(([header], sum) => heading("button.amount", header, sum)))),
    paged(found.sort((a, b) => size(b) - size(a)), (cluster) => organisation(cluster, fits), 50), cut];
}

let current;
function card(doubt) {
  const [first, ...others] = doubt.sides;
  const element = make("article", { tabIndex: -1 });
  element.addEventListener("focusin", () => choose(element));
  const refresh = () => {
    element.dataset.answer = answers.cards[doubt.id] ?? "";
    element.querySelectorAll("button").forEach((button) => (button.ariaPressed = button.value === element.dataset.answer));
  };
  function answer(value) {
    const again = answers.cards[doubt.id] === value;
    if (record("cards", doubt.id, again ? undefined : value)) {
      refresh();
      move(element, again ? 0 : 1);
    }
  }
  const button = (kind, label, key, value) => make(`button.${kind}`, { value, ariaKeyShortcuts: key, onclick: () => answer(value) }, label, make("kbd", { ariaHidden: true }, key));
  const likely = (other) => why(`${percent(other.score)} likely the same`, other.reasons);
  const actions = data.saving.length && make("div.actions", !linking && button("same", "Same", "S", 1),
    button("different", linking ? "None of these" : "Different", "D", "different"), button("skip", "Skip", "X", "skip"));
  const entry = (other, i) => make("div.spelling", line(other, first), make("div.foot", likely(other), button("same", "This one", i < 9 && `${i + 1}`, i + 1)));
  const state = linking ? (doubt.together ? "matched to the first" : "no match") : doubt.together ? "counted as one" : "counted apart";
  element.append(
    make("header", make("span", data.saving.length && `${doubt.kind === "BRIDGE" ? "Matches two clusters" : capital(doubt.reason)}, `, data.saving.length ? state : capital(state)),
      doubt.stake && make("b", `${money(doubt.stake, 0)} at stake`)),
    line(first, others[0]), ...(linking ? others.map(entry) : [line(others[0], first)]),
    make("div.foot", linking ? make("span") : likely(others[0]), actions));
  refresh();
  return element;
}

function choose(element) {
  current?.classList.remove("current");
  current = element;
  current?.classList.add("current");
}

function move(from, by) {
  if (by > 0 && !from.nextSibling) main.querySelector(".more:not([hidden]) button")?.click();
  const next = (by > 0 ? from.nextSibling : by < 0 ? from.previousSibling : from) ?? from;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}

function doubtsView(found) {
  const open = Math.max(0, found.findIndex((doubt) => !(doubt.id in answers.cards)));
  const cards = paged(found, card, 20, open + 20);
  choose(cards.firstChild.children[open]);
  const unlisted = linking && doubts.reduce((rows, doubt) => rows - doubt.sides[0].rows, data.linking[0]);
  const order = data.sums.length ? "The most money comes first." : "The most rows come first.";
  const rest = linking ? unlisted && `The page has no room for ${count(unlisted, "more doubtful row")}.` : "Once these are applied, a new page may have more.";
  if (found.length === 0) return [quiet(doubts.length ? "Nothing found. " : "Nothing is in doubt.", doubts.length && rest)];
  return [quiet(`${order} Marked words are on one side only. `, make("span.keys", "Keys answer the outlined card; J and K move.")), cards, quiet(rest)];
}

const ADVICE = {
  WRONG_JOIN: "The table shows whether a higher threshold prevents any.",
  IDENTICAL_ROWS: "No threshold can part these. Check the labels, or add a column that tells them apart.",
  NEAR_MISS: "These scored below the threshold.",
  BRIDGE: "These matched their own entity, but another cluster better.",
  LOW_SCORE: "These share too little. A number or an address might join them.",
  NOT_COMPARED: "No blocking rule or shortlist offered the earlier row.",
};

function mistakesView() {
  const kinds = data.mistakes.map(([kind, number]) => ({ kind, number, worst: doubts.filter((doubt) => doubt.kind === kind) }));
  const title = ({ kind, worst }) => `${worst[0].together ? "Wrong" : "Missed"}: ${kind === "BRIDGE" ? "went to another cluster" : worst[0].reason}`;
  return [make("h2", "Errors by kind"), kinds.map((some) => make("details.organisation", { open: some === kinds[0] },
    make("summary.line", make("div.who", title(some), make("small", ADVICE[some.kind])), make("b", count(some.number))),
    make("div.spellings", paged(some.worst, card, 11, 3))))];
}

function table({ title, note, headers, lines }) {
  const ends = lines.flatMap((next) => next.bar);
  const share = (bits) => (100 * bits) / (Math.max(...ends) - Math.min(...ends));
  const bar = ([from, to]) => make(to < from ? "td.bar.against" : "td.bar.for",
    make("i", { style: `margin-left: ${share(Math.min(from, to) - Math.min(...ends))}%; width: ${share(Math.abs(to - from))}%` }));
  const cell = (tag) => (text, i) => make(i && /^[-+]?[\d,.]+$/.test(lines[0].cells[i]) ? `${tag}.number` : tag, make("bdi", text));
  const row = ({ cells, mark, bar: span }) => make(mark ? "tr.marked" : "tr", cells.map(cell("td")), span.length ? bar(span) : make("td", mark));
  return [make("h2", title), note && quiet(note), make("div.wide", make("table", make("tr", headers.map(cell("th")), make("th")), lines.map(row)))];
}

const views = [
  data.clusters.length && { id: "clusters", title: capital(data.clusters[0][0]), items: organisations, draw: organisationsView },
  data.saving.length && { id: "doubts", title: "Doubts", items: doubts, draw: doubtsView },
].filter(Boolean);
const main = make("main");
const tabs = views.map(() => make("a"));
const search = make("input", { type: "search", dir: "auto", placeholder: "Search any spelling", ariaLabel: "Search" });
const address = () => new URLSearchParams(location.hash.slice(1));
const addressOf = (view, query) => `#${[query && `q=${encodeURIComponent(query)}`, view !== views[0] && `view=${view.id}`].filter(Boolean).join("&")}`;
const shownView = () => views.find((view) => view.id === address().get("view")) ?? views[0];
const textOf = (item) => (item.text ??= searchable(item.sides));

function show() {
  const query = search.value;
  const fits = matcher(query);
  choose(undefined);
  views.forEach((view, i) => {
    const found = view.items.filter((item) => !query || fits(textOf(item)));
    Object.assign(tabs[i], { href: addressOf(view, query), ariaCurrent: view === shownView() });
    tabs[i].replaceChildren(view.title, " ", make("small", count(found.length)));
    if (view === shownView()) main.replaceChildren(make("div", view.draw(found, fits)));
  });
  if (main.getBoundingClientRect().top < 0) main.scrollIntoView();
}

function onKey(event) {
  if (event.target === search || event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog")) return;
  const key = event.key.toUpperCase();
  const button = [...(current?.querySelectorAll("button") ?? [])].find((next) => next.ariaKeyShortcuts === key);
  const { top, bottom } = current?.getBoundingClientRect() ?? {};
  if (key === "/") search.focus();
  else if (current && (key === "J" || key === "K")) move(current, key === "J" ? 1 : -1);
  // Nobody should answer a card that they cannot see, or several by holding a key.
  else if (button && (bottom < 0 || top > innerHeight)) move(current, 0);
  else if (button && !event.repeat) button.click();
  else return;
  event.preventDefault();
}

document.title = document.querySelector("h1").textContent = data.title[0];
const figures = [...data.figures, ...data.sums.map(([header, , total], sum) => [money(total, sum), `total of ${header}`])];
const leftOut = ([rows, what, totals]) => `Left out: ${count(rows, "row")} ${what}${totals.map((total, sum) => `, ${money(total, sum)}`).join("")}.`;
document.body.append(make("div",
  make("ul.figures", figures.map(([figure, meaning]) => make("li", make("strong", figure), " ", meaning))),
  [...data.leftOut.map(leftOut), ...data.notes].map((note) => quiet(note)),
  data.tables.filter((next) => !next.last).flatMap(table),
  data.mistakes.length && mistakesView(),
  views.length && [make("nav", tabs, search), main],
  data.tables.filter((next) => next.last).flatMap(table),
  data.remarks.length && [make("h2", "How the file was read"), data.remarks.map((remark) => quiet(remark))],
  views.length && make("footer", progress, saveButton)));
if (views.length) {
  search.oninput = () => {
    history.replaceState(null, "", addressOf(shownView(), search.value));
    show();
  };
  // Folding every name takes a moment, which passes before the first letter is typed.
  search.onfocus = () => setTimeout(() => organisations.forEach(textOf));
  onhashchange = () => {
    search.value = address().get("q") ?? "";
    show();
  };
  onkeydown = onKey;
  onhashchange();
  showProgress();
}
