// A control for each shape of question. What is asked, and what is allowed, is the engine's word.

import {
  button,
  chip,
  commaList,
  field,
  folded,
  group,
  input,
  numeric,
  refusal,
  row,
  toggled,
} from "./controls.js";
import { h } from "./dom.js";

/** More options than this fold away once one is picked. */
const AT_A_GLANCE = 6;
/** More than this get a search box. */
const SEARCHABLE = 24;

const squashed = (/** @type {string} */ text) => text.toLowerCase().replace(/[\s-]/g, "");

/** @type {(editor: Editor, question: Question) => Content} */
export function ask(editor, question) {
  const { path, label, shape } = question;
  const control = {
    dice,
    choice: question.listed ? several : single,
    number,
    flag: () =>
      chip("", label, !!editor.get(path), () =>
        editor.set(path, editor.get(path) ? undefined : true),
      ),
    text: () => field(editor, path, label),
    names: () => field(editor, path, `${label} (with commas between)`, { read: commaList }),
    statline: () =>
      field(editor, path, label, {
        read: (/** @type {string} */ text) => text.split(/[\s,]+/).map(numeric),
      }),
  }[shape](editor, question);
  const pending = question.pending && " pending";
  return h("div", { key: path.join("/"), class: `question ${shape}${pending || ""}` }, control);
}

/** @type {(editor: Editor, question: Question, shown: string) => Sketch} */
function settled(editor, { path, label }, shown) {
  const change = button("Change", () => editor.set(path, undefined), {
    class: "quiet",
    "aria-label": `Change: ${label}`,
  });
  return group(label, {}, row(h("strong", { class: "answer" }, shown), change));
}

/** @type {(editor: Editor, question: Question) => Sketch} */
function dice(editor, question) {
  const { path, least, most, listed, throws, choices } = question;
  const answer = editor.get(path);
  const fallen = [answer ?? []].flat();
  const faces = [...new Set(throws)].sort((low, high) => low - high);
  const result = (/** @type {Tree} */ face) => choices.find(({ value }) => value === String(face));
  const count = least === most ? `${most} × ` : `up to ${most} × `;
  const label = `${question.label} (${most > 1 ? count : ""}${question.die})`;
  const many = listed && most > 1;
  if (
    many
      ? fallen.length >= most
      : fallen.length && (faces.length > AT_A_GLANCE || !faces.includes(fallen[0]))
  ) {
    return settled(
      editor,
      { ...question, label },
      [fallen.join(", "), result(answer)?.detail].filter(Boolean).join(": "),
    );
  }
  const write = (/** @type {number[]} */ more) =>
    editor.set(path, many ? [...fallen, ...more] : listed ? more : more[0]);
  const allowed = throws.filter((face) => !result(face)?.objection);
  const thrown = () => allowed[Math.floor(Math.random() * allowed.length)] ?? Math.min(...throws);
  const roll = () => write(Array.from({ length: Math.max(1, least - fallen.length) }, thrown));
  const tap = (/** @type {number} */ face) =>
    !least && answer === face ? editor.set(path, undefined) : write([face]);
  return group(
    label,
    {},
    h(
      "div",
      { class: "faces", key: "faces" },
      faces.map((face) => chip(String(face), face, !many && fallen[0] === face, () => tap(face))),
    ),
    // Under the keys, so that they stay where the finger is.
    many &&
      fallen.length > 0 &&
      row(
        h("strong", { class: "answer" }, fallen.join(", ")),
        button("Clear", () => editor.set(path, undefined), { class: "quiet" }),
      ),
    (many || !fallen.length) &&
      button(least < most && many ? "Roll one for me" : "Roll for me", roll, {
        class: "quiet",
        key: "roll",
      }),
  );
}

/** @type {(editor: Editor, question: Question) => Sketch} */
function single(editor, question) {
  const { path, label, choices, least } = question;
  const answer = editor.get(path);
  const shown = choices.filter(({ objection }) => !objection);
  if (
    answer !== undefined &&
    (shown.length > AT_A_GLANCE || !shown.some(({ value }) => value === answer))
  ) {
    return settled(editor, question, answer);
  }
  const pick = (/** @type {string} */ value) =>
    editor.set(path, value === answer && !least ? undefined : value);
  return group(label, {}, options(editor, question, [answer], pick));
}

/** @type {(editor: Editor, question: Question) => Sketch} */
function several(editor, question) {
  const { path, label, choices, most, repeats } = question;
  /** @type {string[]} */
  const picked = editor.get(path) ?? [];
  const allowed = choices.filter(({ objection }) => !objection).map(({ value }) => value);
  const write = (/** @type {string[] | undefined} */ names) =>
    editor.set(path, names?.slice(-most));
  const pick = (/** @type {string} */ value) =>
    write(repeats ? [...picked, value] : toggled(picked, value));
  const unlisted = picked.filter((name) => !choices.some(({ value }) => value === name));
  const wholesale = !repeats && most >= allowed.length && question.pending && allowed.length !== 1;
  return group(
    label,
    {},
    wholesale &&
      row(button(allowed.length ? "Everyone" : "Nobody", () => write(allowed), { class: "main" })),
    options(editor, question, picked, pick),
    (repeats ? picked : unlisted).length > 0 &&
      row(
        h("strong", { class: "answer" }, picked.join(", ")),
        button("Clear", () => write(undefined), { class: "quiet" }),
      ),
  );
}

/** @type {(editor: Editor, question: Question, picked: Tree[], pick: (value: string) => void) => Content} */
function options(editor, { path, label, choices }, picked, pick) {
  const key = `search ${path.join("/")}`;
  const sought = squashed(editor.memo(key) ?? "");
  const found = choices.filter(({ value, detail }) => squashed(value + detail).includes(sought));
  const open = found.filter(({ value, objection }) => !objection || picked.includes(value));
  const barred = found.filter((choice) => !open.includes(choice));
  /** @type {(choice: Choice, note: string) => Sketch} */
  const option = ({ value }, note) =>
    chip(value, [value, note && h("small", {}, note)], picked.includes(value), () => pick(value));
  const long = choices.length > SEARCHABLE && (!!sought || open.length > SEARCHABLE);
  // The list of what is not allowed can run to hundreds, so it is drawn only when it is opened.
  const showBarred = open.length === 0 || !!editor.memo(`barred ${key}`);
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    target.open !== showBarred &&
    editor.remember(`barred ${key}`, target.open ? "open" : undefined);
  return [
    long &&
      h("input", {
        type: "search",
        placeholder: "Search",
        "aria-label": `Search: ${label}`,
        value: editor.memo(key),
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          editor.remember(key, target.value),
      }),
    h(
      "div",
      { class: long ? "chips long" : "chips", key: "open" },
      open.map((choice) => option(choice, choice.detail)),
    ),
    sought &&
      found.length === 0 &&
      h("p", { class: "aside" }, "Nothing matches. Try fewer letters."),
    barred.length > 0 &&
      folded(
        "Not allowed",
        { class: "barred", open: showBarred, ontoggle },
        showBarred && row(barred.map((choice) => option(choice, choice.objection))),
      ),
  ];
}

/** @type {(editor: Editor, question: Question) => Content} */
function number(editor, { path, label, stride, least }) {
  const nudge = (/** @type {string} */ sign, /** @type {number} */ by) =>
    button(
      sign,
      () => editor.set(path, (Number(editor.get(path)) || 0) + by || (least ? 0 : undefined)),
      {
        class: "chip",
        "aria-label": `${label}: ${Math.abs(by)} ${by > 0 ? "more" : "less"}`,
      },
    );
  const box = input(editor, path, {
    inputmode: "numeric",
    "aria-label": label,
    placeholder: least ? "" : "–",
    read: numeric,
  });
  return [
    h(
      "div",
      { class: "stepper" },
      h("span", {}, label),
      nudge("−", -stride),
      box,
      nudge("+", stride),
    ),
    refusal(editor, path),
  ];
}
