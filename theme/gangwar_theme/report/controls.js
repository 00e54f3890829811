// The few controls that every screen is made of.

import { h } from "preact";

/** Two taps this near, in milliseconds and in pixels, are one double tap. */
const [SOON, NEAR] = [400, 24];
/** @type {{button: EventTarget | null, event: MouseEvent} | undefined} */
let lastTap;
let byFinger = false;
let closesATerm = false;
addEventListener("pointerdown", ({ pointerType }) => {
  byFinger = pointerType === "touch";
  // A browser that has no popovers throws at the bare selector.
  closesATerm = !!document.querySelector(":is(:popover-open)");
});

/**
 * The second half of a double tap would press whatever has slid under the finger, or buy twice.
 * Only a key that counts, such as a die's face, can be pressed again so soon.
 * @param {MouseEvent} event
 */
function isDoubleTap(event) {
  const [last, button] = [lastTap, /** @type {Element} */ (event.currentTarget)];
  // Safari does not count a finger's taps, and a keyboard's count is 0.
  const counted = event.detail > (byFinger ? 0 : 1);
  const double =
    last &&
    counted &&
    event.timeStamp - last.event.timeStamp < SOON &&
    Math.hypot(event.x - last.event.x, event.y - last.event.y) < NEAR &&
    !(last.button === button && button.matches(".faces *, .stepper *, .undo"));
  if (!double) lastTap = { button, event };
  return double;
}

/** @type {(label: Content, press: () => void, props?: Props) => Content} */
export function button(label, press, props = {}) {
  // The tap that puts a glossary's term away must not buy what lies beneath it.
  const onclick = (/** @type {MouseEvent} */ event) =>
    (closesATerm && event.detail > 0) || isDoubleTap(event) || press();
  return h("button", { type: "button", onclick, ...props }, label);
}

/** @type {(key: string, label: Content, pressed: boolean, onclick: () => void) => Content} */
export const chip = (key, label, pressed, onclick) =>
  button(label, onclick, { key, class: "chip", "aria-pressed": pressed });

/** @type {(label: string, ...content: Content[]) => Content} */
export const group = (label, ...content) =>
  h("fieldset", { key: label }, h("legend", {}, label), ...content);

/** @type {(...chips: Content[]) => Content} */
export const row = (...chips) => h("div", { class: "chips" }, ...chips);

/**
 * A long list of options, folded down to what was picked.
 * @type {(label: string, shown: string, change: () => void) => Content}
 */
export const decided = (label, shown, change) =>
  group(
    label,
    row(
      h("strong", { class: "answer" }, shown),
      button("Change", change, { class: "quiet", "aria-label": `Change: ${label}` }),
    ),
  );

/** @type {(summary: string, props: Props, ...content: Content[]) => Content} */
export const folded = (summary, props, ...content) =>
  h("details", { key: summary, ...props }, h("summary", {}, summary), ...content);

/**
 * HTML that the engine wrote, in which it has escaped whatever players typed.
 * @type {(markup?: string | null) => Content}
 */
export const html = (markup) =>
  markup && h("div", { class: "drawn", dangerouslySetInnerHTML: { __html: markup } });

/** @type {(severity: string, ...content: Content[]) => Content} */
export const notice = (severity, ...content) =>
  h("p", { class: `problem ${severity}` }, ...content);

/** @type {<T>(list: T[], member: T) => T[]} */
export const toggled = (list, member) =>
  list.includes(member) ? list.filter((one) => one !== member) : [...list, member];

/**
 * An input that is stored at each keystroke, and refereed when it is left.
 * @type {(editor: Editor, box: Box, props?: Props) => Content}
 */
export const input = (editor, { key, value, write, refusal }, { tag = "input", ...props } = {}) =>
  h(tag, {
    value: [value ?? []].flat().join(", "),
    "aria-invalid": refusal ? true : undefined,
    autocomplete: "off",
    oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
      editor.type(key, (draft) => write(draft, target.value)),
    onchange: () => editor.consult(),
    ...props,
  });

/** @type {(box: Box) => Content} */
export const refusal = (box) =>
  box.refusal && h("p", { class: "problem error", role: "alert" }, box.refusal);

/** @type {(editor: Editor, box: Box, label: string, props?: Props) => Content} */
export const field = (editor, box, label, props) =>
  h(
    "div",
    { key: box.key },
    h("label", { class: "field" }, h("span", {}, label), input(editor, box, props)),
    refusal(box),
  );

/** @type {(key: string, value: Tree, refusal?: string | null) => Box} */
export const answerBox = (key, value, refusal) => ({
  key,
  value,
  refusal,
  write(draft, text) {
    draft.answers[key] = text || null;
  },
});

/** A button that says so when it has copied, for as long as the text stays the same. */
export function copier(/** @type {Editor} */ editor, /** @type {string} */ text, label = "Copy") {
  const memo = `copied ${text}`;
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text);
      editor.remember(memo, "Copied.");
    } catch {
      editor.remember(memo, "This browser would not copy it. Select the text below instead.");
    }
  };
  return { button: button(label, copy), status: h("p", { role: "status" }, editor.memo(memo)) };
}

/** @type {(session: Session) => Content} */
export const undo = (session) =>
  session.canUndo &&
  button("↶", () => session.undo(), { key: "undo", class: "undo", "aria-label": "Undo" });

/**
 * A side's running totals. A phone's bar has little room, so a grant or any other of its `funds`
 * takes the place of a figure after the first.
 * @type {(side: Purse, shown: [keyof Figures, ...(keyof Figures)[]], funds?: Record<string, number>) => Content}
 */
export function figures(side, [first, ...rest], funds = {}) {
  const names = { credits: "Credits", reputation: "Rep", rating: "Rating" };
  /** @type {(key: string, name: string, amount: number) => Content} */
  const figure = (key, name, amount) =>
    h("div", {}, h("dt", {}, name), h("dd", { "data-figure": key }, amount));
  const own = (/** @type {keyof Figures} */ key) => figure(key, names[key], side[key]);
  const others = Object.entries({ ...(side.grant > 0 && { Grant: side.grant }), ...funds });
  return h(
    "dl",
    { class: "figures", "aria-live": "polite" },
    own(first),
    others.map(([name, left]) => figure(name.toLowerCase(), name, left)),
    rest.slice(others.length).map(own),
  );
}

/** @type {(label: string, text: string) => Content} */
export const verbatim = (label, text) =>
  h("pre", { tabindex: 0, role: "group", "aria-label": label }, text);
