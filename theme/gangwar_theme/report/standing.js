// Where a draft stands among the other files: what its player is asked, and what the site has.

import { h } from "preact";
import { button, chip, folded, notice, row, verbatim } from "./controls.js";
import { addressOf, replaceDraft, toCorrect, today } from "./drafts.js";
import { titleOf } from "./heading.js";

/** @type {(session: Session, edit: Partial<Draft>) => void} */
export function amend(session, edit) {
  session.edit((draft) => Object.assign(draft, edit));
}

/** @type {(session: Session, queries: Query[]) => Content} */
export const queries = (session, queries) =>
  queries.map(({ text, options }) =>
    h(
      "fieldset",
      { key: text, class: options.some(({ chosen }) => chosen) ? "query" : "query pending" },
      h("legend", {}, text),
      !session.visiting &&
        row(
          options.map(({ label, edit, chosen }) =>
            chip(label, label, !!chosen, () => amend(session, edit)),
          ),
        ),
    ),
  );

/** Undoing swaps the two versions, so that it loses nothing either. */
export function undoing(/** @type {Session} */ session) {
  const { previous } = session.draft;
  if (!previous || session.visiting) return null;
  const swap = () => {
    replaceDraft(previous.draft, "Go forward again, to the version that you left");
    session.reload();
  };
  return h("p", {}, button(previous.undo, swap, { class: "quiet wraps" }));
}

/** @type {(session: Session, settled: Settled, setup: Setup, keeping?: Content) => Content} */
export function onTheSite(session, settled, setup, keeping) {
  const { draft } = session;
  const [path = ""] = settled.paths;
  /** @param {string[]} sides */
  const correct = async (sides) => {
    const made = await session.request("correct_with", draft, sides, today());
    if (!made.draft) return session.remember("refusal", made.refusal);
    replaceDraft(made.draft, "Go back to how this was before it became a correction");
    session.reload();
    location.replace(addressOf(draft));
  };
  const ways = [
    settled.options.map(({ label, edit }) =>
      button(label, () => {
        amend(session, edit);
        location.replace(addressOf(draft));
      }),
    ),
    settled.corrections.map(({ label, sides }) => button(label, () => correct(sides))),
  ];
  return [
    h("h1", { tabindex: -1 }, settled.title),
    h("p", {}, h("strong", {}, titleOf(draft, setup))),
    h("p", {}, settled.text),
    session.memo("refusal") && notice("error", session.memo("refusal")),
    session.visiting ? keeping : h("div", { class: "choices" }, ways),
    h("p", {}, h("a", { href: toCorrect(path) }, "Open the site's version, to read or correct it")),
    undoing(session),
    draft.file && folded("This phone's file", {}, verbatim("The file's text", draft.file.text)),
  ];
}
