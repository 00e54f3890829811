// The last screen: what the file does, and the ways to hand it in.

import { button, row } from "./controls.js";
import { h } from "./dom.js";
import { outcome, problem } from "./steps.js";

/** @type {[keyof Figures, string][]} */
export const FIGURES = [
  ["credits", "Credits"],
  ["reputation", "Reputation"],
  ["rating", "Rating"],
];

/** @type {(editor: Editor, file: HandOver, back: string) => Content} */
export function handOver(editor, file, back) {
  const sound = file.problems.length === 0 && file.knockOn.length === 0;
  return [
    h("h1", { tabindex: -1 }, sound ? "Ready to hand in" : "Not ready yet"),
    file.problems.map((one) => problem(editor, one)),
    file.knockOn.length > 0 && knockOn(editor, file),
    file.reminders.map((reminder) => h("p", { class: "problem warning" }, reminder)),
    file.changes.map(changes),
    h("h2", {}, "Hand it in"),
    file.buildsOn.length > 0 &&
      h(
        "p",
        { class: "problem note" },
        `This follows on from ${file.buildsOn.join(" and ")}, which must be merged first.`,
      ),
    ways(editor, sound ? file : { ...file, forge: null, address: null, prefilled: false }),
    h("h2", {}, "The file"),
    h("p", {}, h("code", {}, file.fullPath)),
    h("pre", { tabindex: 0, role: "group", "aria-label": "The file's text" }, file.text),
    h("p", {}, h("a", { href: back }, "Go back and change something")),
  ];
}

/** @type {(editor: Editor, file: HandOver) => Sketch} */
function knockOn(editor, { knockOn: faults, lateDay }) {
  return h(
    "div",
    { class: "problem error" },
    h("p", {}, h("strong", {}, "This would break reports that come after it.")),
    h(
      "ul",
      {},
      faults.map((fault) => h("li", {}, fault)),
    ),
    lateDay &&
      button(`Count it from ${lateDay}, and leave those alone`, () =>
        editor.set(["counts_from"], lateDay),
      ),
  );
}

/** @param {HandOver["changes"][number]} gang */
function changes({ name, before, after, lines }) {
  const figure = (/** @type {[keyof Figures, string]} */ [key, label]) =>
    h(
      "div",
      {},
      h("dt", {}, label),
      h(
        "dd",
        {},
        before && before[key] !== after[key] && h("small", {}, `${before[key]} → `),
        h("span", { "data-figure": key }, after[key]),
      ),
    );
  return h(
    "section",
    { key: name, class: "changes", "aria-label": name },
    h("h2", {}, name),
    h("dl", { class: "figures" }, FIGURES.map(figure)),
    lines.map(outcome),
  );
}

/** @type {(editor: Editor, file: HandOver) => Content} */
function ways(editor, { path, fullPath, text, forge, address, prefilled }) {
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      editor.remember("copied", "Copied.");
    } catch {
      editor.remember("copied", "This browser would not copy it. Select the text below instead.");
    }
  };
  const link = (/** @type {string} */ label, /** @type {Record<string, Tree>} */ props) =>
    h("a", { class: "button", ...props }, label);
  const away = { href: address, target: "_blank", rel: "noopener" };
  const advice = {
    github: prefilled
      ? "GitHub opens with the file filled in. Sign in, tap Commit changes, and then Create pull request."
      : "This file is too long for a link. Tap Copy, open GitHub, paste it in, tap Commit changes, and then Create pull request.",
    gitlab: `Tap Copy and open GitLab. Name the new file ${fullPath}, paste it in, and commit it to a new branch with a merge request.`,
  };
  return [
    row(
      prefilled && link("Open pull request", { ...away, class: "button main" }),
      button("Copy", copy),
      link("Download", {
        href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
        download: path.split("/").pop(),
      }),
      !prefilled && address && link(forge === "github" ? "Open GitHub" : "Open GitLab", away),
    ),
    h("p", { role: "status" }, editor.memo("copied")),
    forge && h("p", {}, advice[forge]),
    h(
      "p",
      {},
      `${forge ? "Or send" : "Send"} the downloaded file to the Arbitrator, who adds it to the campaign. No account is needed for that.`,
    ),
  ];
}
