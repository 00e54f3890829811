// The few controls that every screen is made of.

import { h } from "./dom.js";

/** @type {(label: Content, onclick: () => void, props?: Record<string, Tree>) => Sketch} */
export const button = (label, onclick, props = {}) =>
  h("button", { type: "button", onclick, ...props }, label);

/** @type {(key: string, label: Content, pressed: boolean, onclick: () => void) => Sketch} */
export const chip = (key, label, pressed, onclick) =>
  button(label, onclick, { key, class: "chip", "aria-pressed": String(pressed) });

/** @type {(label: string, props: Record<string, Tree>, ...content: Content[]) => Sketch} */
export const group = (label, props, ...content) =>
  h("fieldset", { key: label, ...props }, h("legend", {}, label), content);

/** @type {(...chips: Content[]) => Sketch} */
export const row = (...chips) => h("div", { class: "chips" }, chips);

/** @type {(summary: string, props: Record<string, Tree>, ...content: Content[]) => Sketch} */
export const folded = (summary, props, ...content) =>
  h("details", { key: summary, ...props }, h("summary", {}, summary), content);

/** @type {<T>(list: T[], member: T) => T[] | undefined} */
export function toggled(list, member) {
  const next = list.includes(member) ? list.filter((one) => one !== member) : [...list, member];
  return next.length ? next : undefined;
}

/**
 * An input that writes to the draft when it is left, or on Enter.
 * @param {Editor} editor
 * @param {Path} path
 * @param {{tag?: string, read?: (text: string) => Tree} & Record<string, Tree>} options
 */
export function input(editor, path, { tag = "input", read = (text) => text, ...props } = {}) {
  return h(tag, {
    value: [editor.get(path) ?? []].flat().join(", "),
    "aria-invalid": editor.refusal(path) && "true",
    autocomplete: "off",
    onchange: (/** @type {{target: HTMLInputElement}} */ { target }) => {
      const text = target.value.trim();
      editor.set(path, text ? read(text) : undefined);
    },
    ...props,
  });
}

/** @type {(editor: Editor, path: Path) => Content} */
export const refusal = (editor, path) =>
  editor.refusal(path) && h("p", { class: "problem error", role: "alert" }, editor.refusal(path));

/** @type {(editor: Editor, path: Path, label: string, options?: Record<string, Tree>) => Sketch} */
export const field = (editor, path, label, options) =>
  h(
    "div",
    { key: path.join("/") },
    h("label", { class: "field" }, h("span", {}, label), input(editor, path, options)),
    refusal(editor, path),
  );

/** @param {string} text */
export const commaList = (text) => text.split(/\s*,\s*/).filter(Boolean);

/** A number where the text is one. Anything else goes as typed, for the engine to judge. */
export const numeric = (/** @type {string} */ text) =>
  /^-?\d{1,9}$/.test(text) ? Number(text) : text;
