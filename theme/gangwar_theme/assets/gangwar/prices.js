// Narrows the price list to the rows that have every word of the query.

import { fold, onQuery } from "./query.js";

const status = document.querySelector("#status");
const rows = [...document.querySelectorAll(".price-list > li")];
const texts = rows.map((row) => fold(row.textContent));

onQuery((words) => {
  rows.forEach((row, index) => {
    row.hidden = !words.every((word) => texts[index].includes(word));
  });
  const shown = rows.filter((row) => !row.hidden).length;
  status.textContent = words.length ? `${shown} of ${rows.length} shown.` : "";
});
