"use strict";
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const search = document.querySelector("input[type=search]");

// Each section shows its first few items that hold every word searched for.
const refreshers = [...document.querySelectorAll("section")].map((section) => {
  const list = section.querySelector(".items");
  const searched = (item) => [...item.querySelectorAll("td:not(.number)")].map((cell) => cell.textContent).join(" ");
  const texts = new Map([...list.children].map((item) => [item, plain(searched(item))]));
  const status = section.appendChild(document.createElement("p"));
  const count = status.appendChild(document.createElement("span"));
  const more = status.appendChild(document.createElement("button"));
  status.className = "status";
  status.hidden = texts.size === 0;
  more.textContent = "Show more";
  let limit = Number(section.dataset.first);

  function refresh() {
    const words = plain(search.value).split(/\s+/);
    let found = 0;
    for (const item of list.children) {
      item.hidden = !words.every((word) => texts.get(item).includes(word)) || ++found > limit;
    }
    count.textContent = found === 0 ? "Nothing found." : `Showing ${Math.min(found, limit)} of ${found.toLocaleString("en")}. `;
    more.hidden = found <= limit;
  }
  more.addEventListener("click", () => {
    limit *= 4;
    refresh();
  });
  return refresh;
});
const refreshAll = () => refreshers.forEach((refresh) => refresh());
search.addEventListener("input", refreshAll);

// The column that the list is sorted by gets bars.
const sortable = [...document.querySelectorAll("th[aria-sort]")];
function sortBy(heading) {
  const body = heading.closest("table").tBodies[0];
  const value = (row) => Number(row.cells[heading.cellIndex].dataset.value);
  const rows = [...body.rows].sort((a, b) => value(b) - value(a));
  sortable.forEach((other) => other.setAttribute("aria-sort", other === heading ? "descending" : "none"));
  for (const row of rows) {
    row.querySelectorAll("[style]").forEach((cell) => cell.removeAttribute("style"));
    row.cells[heading.cellIndex].style.setProperty("--bar", `${Math.max(0, (100 * value(row)) / value(rows[0]))}%`);
  }
  body.replaceChildren(...rows);
  refreshAll();
}
sortable.forEach((heading) => heading.addEventListener("click", () => sortBy(heading)));
sortBy(sortable.find((heading) => heading.getAttribute("aria-sort") === "descending"));
