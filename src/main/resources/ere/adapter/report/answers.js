
// A card's answer is "different", "skip" or the number of the side that is the same as its first.
// A cluster's answer lists the sides that do not belong. The browser keeps no name, only these.
let digest = 0;
for (let i = 0; i < source.length; i++) digest = (Math.imul(digest, 31) + source.charCodeAt(i)) | 0;
const storageKey = `ere ${source.length} ${digest}`;
let answers = { cards: {}, clusters: {} };
let warning = "";

function withStorage(action) {
  try {
    action(localStorage);
  } catch {
    warning = "This browser will forget your answers when the page closes, so save them.";
  }
}

/** Another tab may have added some. */
function loadAnswers() {
  withStorage((storage) => (answers = JSON.parse(storage.getItem(storageKey)) ?? answers));
}
loadAnswers();

/** The lines of the sheet: a decision and its two sides. */
function rulings() {
  const onCards = Object.entries(answers.cards).flatMap(([id, answer]) => {
    const { sides } = doubts[id];
    if (answer === "different") return sides.slice(1).map((other) => ["different", sides[0], other]);
    return answer === "skip" ? [] : [["same", sides[0], sides[answer]]];
  });
  const inClusters = Object.entries(answers.clusters).flatMap(([id, leaving]) => {
    const { sides } = organisations[id];
    const distinct = [...new Map(sides.map((side) => [side.number, side])).values()];
    const staying = distinct.filter((side) => !leaving.includes(side.number));
    // Against each, or those that are closer to the one that leaves would go with it.
    return distinct
      .filter((side) => leaving.includes(side.number))
      .flatMap((side) => staying.map((other) => ["different", side, other]));
  });
  return [...onCards, ...inClusters];
}

/** ere refuses a sheet in which some lines make two sides the same, and another parts them. */
function contradiction() {
  const parents = new Map();
  const root = (number) => (parents.has(number) ? root(parents.get(number)) : number);
  const all = linking ? [] : rulings();
  for (const [decision, a, b] of all) {
    if (decision === "same" && root(a.number) !== root(b.number)) parents.set(root(a.number), root(b.number));
  }
  return all.find(([decision, a, b]) => decision === "different" && root(a.number) === root(b.number));
}

/** Returns whether the answer was taken. An undefined one takes the earlier back. */
function record(group, id, answer) {
  loadAnswers();
  const before = structuredClone(answers);
  answers[group][id] = answer;
  if (answer === undefined) delete answers[group][id];
  const clash = contradiction();
  warning = clash ? `That would call "${clash[1].name}" and "${clash[2].name}" both the same and different. Take back the other answer first.` : "";
  if (clash) answers = before;
  else withStorage((storage) => storage.setItem(storageKey, JSON.stringify(answers)));
  showProgress();
  return !clash;
}

function save() {
  const [[sheet, command]] = data.saving;
  loadAnswers();
  const lines = rulings();
  const filled = [...fields.keys()].filter((field) => lines.some(([, a, b]) => a.fields[field] || b.fields[field]));
  const table = [
    ["decision", ...filled.flatMap((field) => [`${field}_a`, `${field}_b`]), "key"],
    ...lines.map(([decision, a, b]) => [decision, ...filled.flatMap((field) => [a.fields[field], b.fields[field]]), `${a.key}.${b.key}`]),
  ];
  // The apostrophe keeps a spreadsheet from running a name as a formula.
  const cell = (text = "") => `"${text.replace(/^(?=\s*[=+\-@＝＋－＠])/, "'").replaceAll('"', '""')}"`;
  const file = new Blob(["\ufeff", ...table.map((line) => `${line.map(cell).join(",")}\n`)], { type: "text/csv" });
  make("a", { href: URL.createObjectURL(file), download: sheet }).click();
  const dialog = make("dialog", { onclose: () => dialog.remove() },
    make("h2", `Saved as ${sheet}`),
    make("p", "Move it from your downloads to the folder where you ran ere, under that name. Then run there:"),
    make("pre", command),
    make("p.quiet", "If you sent the rows to a file with >, add that again."),
    make("form", { method: "dialog" }, make("button.main", "Done")));
  document.body.appendChild(dialog).showModal();
}

const progress = make("span", { role: "status" });
const saveButton = make("button.main", { onclick: save }, "Save decisions");

function showProgress() {
  const decided = Object.values(answers.cards).filter((answer) => answer !== "skip").length;
  const out = Object.values(answers.clusters).flat().length;
  progress.textContent = warning || `${count(decided)} of ${count(doubts.length, "doubt")} decided${out ? `, ${count(out, "spelling")} taken out` : ""}`;
  progress.className = warning && "against";
  saveButton.disabled = decided + out === 0;
}
