// Narrows the price list to the rows that have every word of the query.

import { fold, onQuery, spellings } from "./query.js";

const status = document.querySelector("#status");
const list = document.querySelector(".price-list");
const rows = [...list.children];

/** The words that find a row. One that any gang may buy from answers to every gang type. */
function wordsOf(row) {
  const name = spellings(`${row.firstElementChild.textContent} ${row.dataset.also ?? ""}`);
  const shown = [...row.querySelectorAll(":scope > :not(table), .traits")];
  const gangs = row.querySelector("[data-anyone]") ? list.dataset.gangs : "";
  return `${name} ${fold(shown.map((part) => part.textContent).join(" "))} ${fold(gangs)}`;
}
const texts = rows.map(wordsOf);

onQuery((words) => {
  rows.forEach((row, index) => {
    row.hidden = !words.every((word) => texts[index].includes(word));
  });
  const shown = rows.filter((row) => !row.hidden).length;
  status.textContent = words.length ? `${shown} of ${rows.length} shown.` : "";
});
