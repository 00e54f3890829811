// A side's steps: cards for its entries, offers of more, outcomes and breaches.

import { button, field, folded, row } from "./controls.js";
import { h } from "./dom.js";
import { ask } from "./questions.js";

/** @type {(editor: Editor, side: Side) => Content} */
export const steps = (editor, side) =>
  side.steps.map(({ title, items, folded: occasional }) => {
    const key = `${side.id} ${title}`;
    // Once a step has been open it stays so, even when its last entry is removed.
    const open = !occasional || editor.memo(key) !== undefined;
    const heading = open
      ? title
      : button(title, () => editor.remember(key, "open"), { "aria-expanded": "false" });
    return h(
      "section",
      { key, class: open ? "step" : "step closed" },
      h("h3", { tabindex: -1 }, heading),
      open && list(editor, items, title),
    );
  });

/** @type {(editor: Editor, items: Item[], title: string) => Content} */
function list(editor, items, title) {
  const isMinor = (/** @type {Item} */ item) => item.kind === "question" && item.minor;
  const minor = items.filter(isMinor);
  return [
    items.filter((item) => !isMinor(item)).map((item) => show(editor, item, title)),
    minor.length > 0 &&
      folded(
        "More options",
        {},
        minor.map((item) => show(editor, item, title)),
      ),
  ];
}

/** @type {(editor: Editor, item: Item, title: string) => Content} */
function show(editor, item, title) {
  switch (item.kind) {
    case "question":
      return ask(editor, item);
    case "outcome":
      return outcome(item);
    case "problem":
      return problem(editor, item);
    case "offers":
      return offers(editor, item.offers);
    case "entry": {
      const name = item.title || title;
      const remove = button("Remove", () => editor.set(item.path, undefined), {
        class: "quiet",
        "aria-label": `Remove: ${name}`,
      });
      return h(
        "div",
        { key: item.path.join("/"), class: "entry", role: "group", "aria-label": name },
        h("div", { class: "entry-head" }, h("strong", {}, name), remove),
        list(editor, item.items, "Another"),
      );
    }
  }
}

/** @type {(outcome: Outcome) => Sketch} */
export const outcome = ({ text, dice }) =>
  h("p", { class: "outcome" }, text, dice && h("small", {}, ` ${dice}`));

/** @type {(editor: Editor, offers: Offer[]) => Sketch} */
function offers(editor, all) {
  /** @param {Offer} offer */
  const take = ({ path, label, entry, objection }) =>
    button(
      [label, objection && h("small", {}, objection)],
      () => editor.set(path, structuredClone(entry)),
      {
        key: label,
        class: "offer",
      },
    );
  const barred = all.filter(({ objection }) => objection);
  return h(
    "div",
    { key: "offers", class: "offers" },
    row(all.filter(({ objection }) => !objection).map(take)),
    barred.length > 0 && folded("Not allowed", { class: "barred" }, row(barred.map(take))),
  );
}

/** @type {(editor: Editor, problem: Problem) => Sketch} */
export function problem(editor, { title, severity, message, waiver, waive }) {
  return h(
    "div",
    { key: waive?.join("/") ?? message, class: `problem ${severity}` },
    h("p", {}, h("strong", {}, `${title}: `), message),
    waive &&
      folded(
        "The club agreed to let it stand",
        { open: !!waiver },
        field(editor, waive, "The reason"),
      ),
  );
}
