// Sorts and filters tables. A page is complete without this.
"use strict";

const FEWEST_ROWS_TO_SORT = 4;
const FEWEST_ROWS_TO_FILTER = 7;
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

/**
 * The Tab key stops once at a table's headings, and the arrow keys move between them.
 * @param {HTMLTableElement} table
 */
function offerSorting(table) {
  const headings = [...table.tHead.rows[0].cells];
  for (const heading of headings) {
    heading.tabIndex = heading.cellIndex === 0 ? 0 : -1;
    heading.title = "Click or press Enter to sort; the arrow keys choose a column";
    heading.addEventListener("click", () => sortBy(heading));
  }
  table.tHead.addEventListener("keydown", (event) => {
    if (event.key === "Enter") sortBy(event.target);
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const shown = headings.filter((heading) => heading.offsetWidth > 0);
    const next = step && shown[shown.indexOf(event.target) + step];
    if (!next) return;
    event.preventDefault();
    for (const heading of headings) heading.tabIndex = heading === next ? 0 : -1;
    next.focus();
  });
}

/**
 * @param {HTMLTableRowElement[]} rows
 * @returns {HTMLSelectElement} with each verdict that a row has, and how many have it
 */
function verdictChoice(rows) {
  const choice = document.createElement("select");
  choice.add(new Option("anything", ""));
  const verdicts = rows.map((row) => row.dataset.verdict).filter(Boolean).sort();
  for (const verdict of new Set(verdicts))
    choice.add(new Option(`${verdict} (${verdicts.filter((each) => each === verdict).length})`, verdict));
  return choice;
}

/**
 * A row stays if it holds every word that was typed, and has the chosen verdict.
 * @param {HTMLTableElement} table
 * @param {string} verdictIs introduces the verdicts
 */
function offerFilter(table, verdictIs) {
  const rows = [...table.tBodies[0].rows];
  const search = Object.assign(document.createElement("input"), { type: "search", placeholder: "Filter", ariaLabel: "Filter the rows" });
  const choice = verdictChoice(rows);
  const label = document.createElement("label");
  label.append(`${verdictIs} `, choice);
  label.hidden = choice.length === 1;
  const count = document.createElement("output");
  const bar = Object.assign(document.createElement("div"), { className: "filter" });
  bar.append(search, label, count);
  table.parentElement.before(bar);

  const apply = () => {
    const words = search.value.toLowerCase().split(/\s+/);
    for (const row of rows) {
      const text = [...row.cells].map((cell) => cell.textContent).join(" ").toLowerCase();
      row.hidden = !words.every((word) => text.includes(word)) || ![row.dataset.verdict, ""].includes(choice.value);
    }
    count.value = `${rows.filter((row) => !row.hidden).length} of ${rows.length} rows`;
  };
  bar.addEventListener("input", apply);
  count.value = `${rows.length} rows`;
}

for (const table of document.querySelectorAll("table")) {
  const rowCount = table.tBodies[0].rows.length;
  const columnCount = table.tHead.rows[0].cells.length;
  const verdictIs = table.parentElement.dataset.filter;
  table.style.setProperty("--columns", String(columnCount));
  if (rowCount >= FEWEST_ROWS_TO_SORT) offerSorting(table);
  if (rowCount >= FEWEST_ROWS_TO_FILTER && verdictIs) offerFilter(table, verdictIs);
}
