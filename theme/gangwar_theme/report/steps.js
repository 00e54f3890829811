// A side's steps: cards for its entries, offers of more, outcomes and breaches.

import { h } from "preact";
import { answerBox, button, field, folded, html, row } from "./controls.js";
import { hiredFighter } from "./hires.js";
import { ask } from "./questions.js";

/** @type {(editor: Editor, side: Pick<Side, "id" | "steps">) => Content} */
export const steps = (editor, side) =>
  side.steps.map(({ id, title, items, folded: occasional }) => {
    const key = `${side.id} ${id ?? title}`;
    const open = !occasional || editor.memo(key) !== undefined;
    const heading = open
      ? title
      : button(title, () => editor.remember(key, "open"), { "aria-expanded": "false" });
    return h(
      "section",
      { key, class: open ? "step" : "step closed" },
      h("h3", { tabindex: -1 }, heading),
      list(editor, open ? items : items.filter(({ kind }) => kind === "outcome"), title),
    );
  });

/** @type {(editor: Editor, items: Item[], title: string) => Content} */
export function list(editor, items, title) {
  const minor = items.filter((item) => "minor" in item && item.minor);
  const isAnswered = (/** @type {Item} */ item) =>
    item.kind === "question" && editor.answer(item) != null;
  return [
    items
      .filter((item) => !("minor" in item && item.minor))
      .map((item) => show(editor, item, title)),
    minor.length > 0 &&
      folded(
        "More options",
        { open: minor.some(isAnswered) || undefined },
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
      return offers(editor, item);
    case "moves":
      return moves(editor, item.moves);
    case "entry":
      if (!item.hire) return card(editor, item, item.title || title);
      return hiredFighter(editor, item, item.hire, list(editor, unsettled(item.items), title));
  }
}

/** @type {(items: Item[]) => Item[]} */
export const everything = (items) =>
  items.flatMap((item) => (item.kind === "entry" ? everything(item.items) : item));

/** @type {(items: Item[]) => Item[]} The problems, and the questions still to answer. */
const unsettled = (items) =>
  everything(items).filter(
    (item) => item.kind === "problem" || ("pending" in item && item.pending),
  );

/** @type {(items: Item[]) => boolean} */
export const wantsAttention = (items) =>
  unsettled(items).some((item) => item.kind !== "problem" || item.severity === "error");

/**
 * An entry that is done folds down to what came of it, once the player starts another.
 * @type {(editor: Editor, entry: Entry, name: string) => Content}
 */
function card(editor, { key, items, card: changed }, name) {
  const open = wantsAttention(items) || editor.isOpen(key);
  const told = everything(items).flatMap((item) =>
    item.kind === "outcome"
      ? item.text
      : item.kind === "problem"
        ? `${item.title}: ${item.message}`
        : [],
  );
  const title = [h("strong", {}, name), !open && h("small", {}, told.join(" "))];
  return h(
    "div",
    { key, class: "entry", role: "group", "aria-label": name },
    h(
      "div",
      { class: "entry-head" },
      button(title, () => editor.toggle(key), { class: "fold", "aria-expanded": open }),
      button("Remove", () => editor.remove(key), {
        class: "quiet",
        "aria-label": `Remove: ${name}`,
      }),
    ),
    open && [list(editor, items, "New entry"), html(changed)],
  );
}

/** @type {(outcome: Outcome) => Content} */
export const outcome = ({ text, dice }) =>
  h("p", { class: "outcome" }, text, dice && h("small", {}, ` ${dice}`));

/** @type {(editor: Editor, all: Move[], done?: () => void) => Content} */
export function moves(editor, all, done) {
  /** @param {Move} move */
  const make = ({ label, detail, writes }) => {
    const write = () => {
      editor.write(writes);
      done?.();
    };
    // A move is worked out from the draft as it was, and would undo a later change.
    return button([label, detail && h("small", {}, detail)], write, { disabled: editor.busy });
  };
  return all.length > 0 && h("div", { class: "offers" }, row(all.map(make)));
}

/** @type {(editor: Editor, offers: Offers) => Content} */
function offers(editor, { key, offers: all }) {
  /** @param {Offer} offer */
  const take = ({ label, start, objection, opens, fills }) => {
    const press = () => {
      if (!opens) editor.add(key, start);
      if (!(opens || fills)) return;
      editor.remember("tab", undefined);
      editor.browse(opens ?? fills);
    };
    const face = [label, objection && !opens && h("small", {}, objection)];
    return button(face, press, { key: label, class: "offer" });
  };
  // A picker is worth a look even when nothing in it can be had.
  const barred = all.filter(({ objection, opens }) => objection && !opens);
  return h(
    "div",
    { key: key.replace(/\d+\]$/, ""), class: "offers" },
    row(all.filter((offer) => !barred.includes(offer)).map(take)),
    barred.length > 0 && folded("Not allowed", { class: "barred" }, row(barred.map(take))),
  );
}

/** @type {(editor: Editor, problem: Problem) => Content} */
export function problem(editor, { title, severity, message, waive, refusal }) {
  const reason = waive && editor.draft.answers[waive];
  return h(
    "div",
    { key: `${waive} ${message}`, class: `problem ${severity}` },
    h("p", {}, h("strong", {}, `${title}: `), message),
    waive &&
      folded(
        "The club agreed to let it stand",
        { open: !!reason || undefined },
        field(editor, answerBox(waive, reason, refusal), "The reason"),
      ),
  );
}
