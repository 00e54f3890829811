// The last screen: what the file does, and the ways to hand it in.

import { h } from "preact";
import { button, copier, folded, notice, row, verbatim } from "./controls.js";
import { addressOf } from "./drafts.js";
import { photosToHandIn, sharer } from "./photos.js";
import { amend, queries } from "./standing.js";
import { outcome, problem } from "./steps.js";

/** More than these would push the way to hand it in off the screen. */
const FEW_MOVES = 3;

/** @type {[keyof Figures, string][]} */
const FIGURES = [
  ["credits", "Credits"],
  ["reputation", "Reputation"],
  ["rating", "Rating"],
];

/** @type {(session: Session, file: HandOver) => Content} */
export function handOver(session, file) {
  const { draft } = session;
  const back = { href: addressOf(draft) };
  if (!file.sound)
    return [
      h("h1", { tabindex: -1 }, "Not ready yet"),
      queries(session, file.queries),
      objections(session, file),
      h("p", {}, h("a", { ...back, class: "button main" }, "Go back to the report")),
    ];
  const shared = h("a", { href: addressOf(draft, "shared") }, "Pass it on, as a link or a code");
  const otherwise = h("p", {}, "No account? ", shared, ".");
  return [
    h("h1", { tabindex: -1 }, "Ready to hand in"),
    contents(session, file, [
      h("div", { onclick: () => session.handingIn() }, ways(session, file)),
      otherwise,
    ]),
    h("p", {}, h("a", back, "Go back and change something")),
  ];
}

/** Why a file cannot be handed in. */
export function objections(/** @type {Session} */ session, /** @type {HandOver} */ file) {
  if (file.sound) return null;
  const { visiting, draft } = session;
  const afresh =
    "This was finished before the campaign changed. Bringing it up to date keeps your answers, and works out its place again.";
  return [
    file.reasons.map((reason) => notice("error", reason)),
    file.problems.map((one) => problem(session, one)),
    file.knockOn.length > 0 && knockOn(session, visiting ? { ...file, lateDay: null } : file),
    draft.file &&
      !visiting &&
      !file.queries.length && [
        h("p", {}, afresh),
        row(button("Bring it up to date", () => amend(session, {}))),
      ],
  ];
}

/** @type {(session: Session, file: HandOver, handingIn: Content) => Content} */
export const contents = (session, file, handingIn) => [
  queries(session, file.queries),
  objections(session, file),
  deaths(session, file),
  waiting(file),
  file.reminders.map((reminder) => notice("warning", reminder)),
  file.replaces.length > 0 &&
    notice("note", `This replaces ${file.replaces.join(" and ")}, once the Arbitrator merges it.`),
  file.later && laterResults(file.later),
  file.announced.map((text) => outcome({ kind: "outcome", text, dice: "" })),
  file.changes.map(changes),
  photosToHandIn(session, file),
  handingIn,
  h("h2", {}, "The file"),
  h("p", {}, h("code", {}, file.fullPath)),
  verbatim("The file's text", file.text),
];

/** A death that nobody rolled or chose must not pass for one more reminder. */
function deaths(/** @type {Session} */ { draft, visiting }, /** @type {HandOver} */ file) {
  if (!file.deaths.length) return null;
  return h(
    "div",
    { class: "problem error" },
    file.deaths.map(({ name, cause }) =>
      h("p", {}, h("strong", {}, `${name} dies if this is handed in. `), `${cause}.`),
    ),
    !visiting && row(h("a", { class: "button", href: addressOf(draft) }, "Go back to the report")),
  );
}

/** @param {HandOver} file */
export function waiting({ waitsFor }) {
  const titles = Object.values(waitsFor).join(" and ");
  const advice = "which must be handed in too. The order does not matter.";
  return titles ? notice("note", `This waits for ${titles}, ${advice}`) : null;
}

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
    h("p", {}, h("strong", {}, "This and another report cannot both stand.")),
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
  const { path, fullPath, text, forge, address, fork, prefilled } = file;
  const copy = copier(editor, text);
  const name = path.split("/").pop();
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
      `${prefilled ? "GitLab opens with the file filled in. If it is empty, tap Copy and paste it in." : `Tap Copy, open GitLab, and paste it into a new file called ${fullPath}.`} Commit it to a new branch, with a merge request. If GitLab will not let you, ask the Arbitrator to make you a Developer of the project, or else `,
      h("a", { ...away, href: fork }, "fork it"),
      ".",
    ],
  };
  return [
    h("h2", {}, "Hand it in"),
    row(
      prefilled &&
        link(forge === "github" ? "Open pull request" : "Open merge request", {
          ...away,
          class: "button main",
        }),
      copy.button,
      link("Download", {
        href: `data:application/yaml;charset=utf-8,${encodeURIComponent(text)}`,
        download: name,
      }),
      // Phones share no file whose name ends in .yml.
      sharer("Share the file", new File([text], `${name}.txt`, { type: "text/plain" })),
      !prefilled && address && link(forge === "github" ? "Open GitHub" : "Open GitLab", away),
    ),
    copy.status,
    h("p", {}, forge ? advice[forge] : "Send the downloaded file to the Arbitrator."),
  ];
}
