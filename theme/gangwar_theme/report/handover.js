// The last screen: what the file does, and the ways to hand it in.

import { h } from "preact";
import { button, copier, folded, notice, row, verbatim } from "./controls.js";
import { addressOf } from "./drafts.js";
import { photosToHandIn } from "./photos.js";
import { outcome, problem } from "./steps.js";

/** More than these would push the way to hand it in off the screen. */
const FEW_MOVES = 3;

/** @type {[keyof Figures, string][]} */
export const FIGURES = [
  ["credits", "Credits"],
  ["reputation", "Reputation"],
  ["rating", "Rating"],
];

/** @type {(session: Session, file: HandOver) => Content} */
export function handOver(session, file) {
  const { draft } = session;
  // These make no pull request for a new file, but the Arbitrator may want to see them.
  const offered = file.sound ? file : { ...file, forge: null, address: null, prefilled: false };
  const shared = h("a", { href: addressOf(draft, "shared") }, "Pass it on, as a link or a code");
  const otherwise = h("p", {}, "No account? ", shared, ".");
  return [
    h("h1", { tabindex: -1 }, file.sound ? "Ready to hand in" : "Not ready yet"),
    contents(session, file, [ways(session, offered), otherwise]),
    h("p", {}, h("a", { href: addressOf(draft) }, "Go back and change something")),
  ];
}

/** @type {(session: Session, file: HandOver, handingIn: Content) => Content} */
export const contents = (session, file, handingIn) => [
  file.problems.map((one) => problem(session, one)),
  file.knockOn.length > 0 && knockOn(session, session.visiting ? { ...file, lateDay: null } : file),
  file.reminders.map((reminder) => notice("warning", reminder)),
  file.replaces.length > 0 &&
    notice("note", `This replaces ${file.replaces.join(" and ")}, once the Arbitrator merges it.`),
  file.later && laterResults(file.later),
  file.changes.map(changes),
  photosToHandIn(session, file),
  handingIn,
  h("h2", {}, "The file"),
  h("p", {}, h("code", {}, file.fullPath)),
  verbatim("The file's text", file.text),
];

/** @param {string[]} moves */
function laterResults(moves) {
  if (!moves.length) return h("p", {}, "No later result moves.");
  const items = moves.map((move) => h("li", {}, move));
  const rest = items.splice(FEW_MOVES);
  return [
    h("h2", {}, "Later results that move"),
    h("ul", { class: "later" }, items),
    rest.length > 0 && folded("The rest", {}, h("ul", { class: "later" }, rest)),
  ];
}

/** @type {(editor: Editor, file: HandOver) => Content} */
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
        editor.edit(({ heading }) => Object.assign(heading, { counts_from: lateDay })),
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
export function ways(editor, file) {
  const { path, fullPath, text, forge, address, fork, prefilled, buildsOn } = file;
  const copy = copier(editor, text);
  const link = (/** @type {string} */ label, /** @type {Props} */ props) =>
    h("a", { class: "button", ...props }, label);
  const away = { href: address, target: "_blank", rel: "noopener" };
  const propose =
    "If it asks, tap Fork this repository. Then tap Commit changes, Propose changes and Create pull request.";
  const advice = {
    github: prefilled
      ? `GitHub opens with the file filled in, once you have signed in. ${propose}`
      : `This file is too long for a link. Tap Copy, open GitHub and paste it in. ${propose}`,
    gitlab: [
      `Tap Copy and open GitLab. Name the new file ${fullPath}, paste it in, and commit it to a new branch with a merge request. If you are not a member of the project, `,
      h("a", { ...away, href: fork }, "fork it"),
      " first, and add the file to your fork.",
    ],
  };
  return [
    h("h2", {}, "Hand it in"),
    buildsOn.length > 0 &&
      notice("note", `This follows on from ${buildsOn.join(" and ")}, which must be merged first.`),
    row(
      prefilled && link("Open pull request", { ...away, class: "button main" }),
      copy.button,
      link("Download", {
        href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
        download: path.split("/").pop(),
      }),
      !prefilled && address && link(forge === "github" ? "Open GitHub" : "Open GitLab", away),
    ),
    copy.status,
    h("p", {}, forge ? advice[forge] : "Send the downloaded file to the Arbitrator."),
  ];
}
