// Where a draft stands among the other files: what its player is asked, and what the site has.

import { h } from "preact";
import { button, chip, folded, notice, row, verbatim } from "./controls.js";
import { addressOf, replaceDraft, toCorrect, today } from "./drafts.js";
import { gangName, titleOf } from "./heading.js";

/** @type {(session: Session, edit: Partial<Draft>) => void} */
export function amend(session, edit) {
  session.edit((draft) => Object.assign(draft, edit));
}

/** @type {(session: Session, option: Query["options"][number]) => void} */
function choose(session, { edit, correction }) {
  if (Object.keys(edit).length) amend(session, edit);
  if (correction) location.assign(`${toCorrect(correction.path)}&game=${correction.game}`);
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
          options.map((option) =>
            chip(option.label, option.label, !!option.chosen, () => choose(session, option)),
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

/** @param {OpenBattle} battle */
export const describe = ({ title, heading: { date, game }, result }) =>
  `${title}, ${game === "1" ? "" : `game ${game} of `}${date}: ${result}.`;

/** @type {(battle: OpenBattle, setup: Setup) => Content[]} A button for each side that it lacks. */
export const waysToFinish = (battle, setup) =>
  Object.keys(battle.waiting).map((side) =>
    button(
      [`Finish for ${gangName(setup, side)}`, h("small", {}, describe(battle))],
      () => location.assign(`#${new URLSearchParams({ finish: battle.stems[0] ?? "", side })}`),
      { class: "offer" },
    ),
  );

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
  // An opponent may open a link long after its half was merged. One who has a side goes on with it.
  const open = setup.open.filter((battle) => settled.paths.includes(battle.path));
  const hasSide = !session.visiting && settled.options.some(({ edit }) => edit.own);
  const lacking = hasSide ? [] : open.flatMap((one) => waysToFinish(one, setup));
  return [
    h("h1", { tabindex: -1 }, settled.title),
    h("p", {}, h("strong", {}, titleOf(draft, setup))),
    h("p", {}, settled.text),
    lacking.length > 0 && h("section", {}, h("h2", {}, "Waiting for a player"), row(lacking)),
    session.memo("refusal") && notice("error", session.memo("refusal")),
    session.visiting ? keeping : h("div", { class: "choices" }, ways),
    h("p", {}, h("a", { href: toCorrect(path) }, "Open the site's version, to read or correct it")),
    undoing(session),
    draft.file &&
      folded(
        session.visiting ? "The link's file" : "This phone's file",
        {},
        verbatim("The file's text", draft.file.text),
      ),
  ];
}
