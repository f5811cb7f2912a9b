"use strict";
// The lists that Report writes. One that has no item is empty.
const source = document.querySelector("script[type='application/json']").textContent;
const data = new Proxy({}, { get: (lists, name) => (lists[name] ??= []) });
JSON.parse(source).forEach(([list, item]) => data[list].push(item));

const sideOf = ([number, reference, name, fields, rows, sums, key, latin]) => ({ number, reference, name, fields, rows, sums, key, latin });
const matchOf = ([side, score, reasons, joinedTo]) => ({ ...sideOf(side), score, reasons, joinedTo });
const doubts = data.doubts.map(([kind, reason, together, stake, side, others], id) =>
  ({ id, kind, reason, together, stake, sides: [sideOf(side), ...others.map(matchOf)] }));
const organisations = data.organisations.map(([name, rows, sums, members], id) => ({ id, name, rows, sums, sides: members.map(matchOf) }));
const homes = new Map();
organisations.forEach((cluster) => cluster.sides.forEach((side) => homes.set(side.number, cluster)));
const fields = new Map(data.fields.map(([field, label, isName]) => [field, { label, isName }]));
// A store's doubts may be of other types than the file's rows.
doubts.flatMap((doubt) => doubt.sides.flatMap((side) => Object.keys(side.fields))).forEach((field) => fields.has(field) || fields.set(field, { label: field }));
const [letters] = data.letters;
const linking = data.linking.length > 0;

/** An element such as "p.quiet". Strings among its children stay text, and an object sets properties. */
function make(kind, ...children) {
  const [tag, ...classes] = kind.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  for (const child of children.flat(2).filter(Boolean)) {
    if (child.constructor === Object) Object.assign(element, child);
    else element.append(child);
  }
  return element;
}

const count = (number, noun) => number.toLocaleString("en") + (noun ? ` ${noun}${number === 1 ? "" : "s"}` : "");
const capital = (text) => text[0].toUpperCase() + text.slice(1);
const percent = (score) => `${Math.floor(score * 1000) / 10}%`;

function money(amount, sum) {
  const unit = data.sums[sum][1];
  const digits = Math.abs(amount).toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
  return (amount < 0 ? "−" : "") + ({ EUR: "€", GBP: "£", "": "" }[unit] ?? `${unit}\u00a0`) + digits;
}

/** A text's words in plain letters. Spelling 0 has "u" for "ü", and spelling -1 has "ue". */
function fold(text, spelling = 0) {
  const plain = (letter) => (letters[letter] ? letters[letter].at(spelling) ?? "" : letter.normalize("NFKD").replace(/[\p{Mn}\p{Cf}]/gu, ""));
  return text.normalize().toLowerCase().replace(/[^\0-\x7f]/gu, plain).replace(/(?:[^\p{L}\p{N}\p{M}]|ʼ)+/gu, " ").trim();
}

/** All the ways in which someone might type the sides' values. */
function searchable(sides) {
  const text = sides.map((side) => `${side.latin} ${side.name} ${Object.values(side.fields).join(" ")}`).join(" ");
  const forms = [fold(text)];
  if (/[^\0-\x7f]/.test(text)) forms.push(fold(text, -1));
  if (/[.'’`´ʼ&]/.test(text)) forms.push(fold(text.replace(/[.'’`´ʼ]/g, "").replaceAll("&", " and ")));
  return ` ${forms.join(" ")}`;
}

/** Tests whether a searchable text has every word of a query. Very short ones must start a word. */
function matcher(query) {
  const wordsOf = (text) => text.split(" ").map((word) => (/^\w\w?$/.test(word) ? ` ${word}` : word));
  const spelledOut = wordsOf(fold(query.replace(/ο[υύ]/gi, "ou"), -1));
  const words = wordsOf(fold(query));
  return (text) => words.every((word, i) => text.includes(word) || text.includes(spelledOut[i] ?? word));
}
