// Sorts a table by the heading that was clicked. The page is complete without this.
"use strict";

const names = new Intl.Collator("en", { numeric: true });

/**
 * @param {HTMLTableCellElement} a
 * @param {HTMLTableCellElement} b
 * @param {number} direction 1 or -1; empty entries come last either way
 * @returns {number}
 */
function compareEntries(a, b, direction) {
  if (!a.textContent || !b.textContent) return Number(!a.textContent) - Number(!b.textContent);
  if (a.dataset.n && b.dataset.n) return direction * (Number(a.dataset.n) - Number(b.dataset.n));
  return direction * names.compare(a.textContent, b.textContent);
}

/** @param {HTMLTableCellElement} heading */
function sortBy(heading) {
  const direction = heading.ariaSort === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.children) other.ariaSort = null;
  heading.ariaSort = direction > 0 ? "ascending" : "descending";

  const body = heading.closest("table").tBodies[0];
  const column = heading.cellIndex;
  const rows = [...body.rows];
  body.append(...rows.sort((a, b) => compareEntries(a.cells[column], b.cells[column], direction)));
}

for (const heading of document.querySelectorAll("th")) {
  heading.tabIndex = 0;
  heading.addEventListener("click", () => sortBy(heading));
  heading.addEventListener("keydown", (event) => event.key === "Enter" && sortBy(heading));
}
