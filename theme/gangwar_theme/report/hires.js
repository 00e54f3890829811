// A fighter whom the draft hires: their real card, and the buttons beneath it.

import { h } from "preact";
import { button, html } from "./controls.js";

/** @type {(editor: Editor, entry: Entry, hire: Hire, problems: Content) => Content} */
export function hiredFighter(editor, { key, title, card }, hire, problems) {
  const verb = hire.veteran ? "Details" : card ? "Equip" : "Fill in";
  const { address, reminders, moves } = hire;
  /** @type {(tab?: string) => () => void} */
  const open = (tab) => () => {
    editor.remember("tab", tab);
    editor.browse({ at: [...address, "gear"] });
  };
  /** @type {(label: string, name: string, move: keyof Hire["moves"]) => Content} */
  const act = (label, name, move) =>
    button(label, () => editor.write(moves[move]), {
      key: move,
      class: move,
      disabled: !moves[move],
      "aria-label": `${name}: ${title}`,
    });
  return h(
    "div",
    { key, class: "hire", role: "group", "aria-label": title },
    card ? html(card) : h("h3", {}, title || "A fighter"),
    problems,
    reminders.map((text) => button(text, open("Skills"), { class: "reminder" })),
    h(
      "div",
      { class: "acts" },
      button(verb, open(), { class: "equip", "aria-label": `${verb}: ${title}` }),
      act("Copy", "Copy", "duplicate"),
      (moves.earlier || moves.later) && [
        act("↑", "Move up", "earlier"),
        act("↓", "Move down", "later"),
      ],
      act("✕", "Remove", "remove"),
    ),
  );
}
