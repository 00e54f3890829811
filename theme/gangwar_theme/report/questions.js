// A control for each shape of question. What is asked, and what is allowed, is the engine's word.

import { h } from "preact";
import {
  answerBox,
  button,
  chip,
  decided,
  field,
  folded,
  group,
  input,
  refusal,
  row,
  toggled,
} from "./controls.js";

/** More options than this fold away once one is picked. */
const AT_A_GLANCE = 6;
/** More than this get a search box. */
const SEARCHABLE = 24;

/** How an enemy's identity begins: see `Cast` in form/drafts/answers.py. */
const ENEMY = '@["enemy",';

/** So that "meshARMOR" finds Mesh armour. */
export const squashed = (/** @type {string} */ text) =>
  text.toLowerCase().replace(/[\s-]/g, "").replace(/ou/g, "o");

/** @type {(editor: Editor, question: Question) => Box} */
const boxOf = (editor, question) =>
  answerBox(question.key, editor.answer(question), question.refusal);

/** @type {(question: Question, value: string) => string} */
const labelOf = ({ choices }, value) =>
  choices.find((one) => one.value === value)?.label ??
  (value.startsWith(ENEMY) ? JSON.parse(value.slice(1)).at(-1) : value);

/** @type {(editor: Editor, question: Question) => Content} */
export function ask(editor, question) {
  const { key, label, shape } = question;
  const box = boxOf(editor, question);
  const control = {
    dice,
    choice: question.listed ? several : single,
    number,
    flag: () => chip("", label, !!box.value, () => editor.set(key, box.value ? null : true)),
    text: () => field(editor, box, label, question.box),
    names: () => field(editor, box, `${label} (with commas between)`),
    statline,
  }[shape](editor, question);
  const pending = question.pending && " pending";
  return h("div", { key, class: `question ${shape}${pending || ""}` }, control);
}

/** @type {(editor: Editor, question: Question, shown: string) => Content} */
const settled = (editor, { key, label }, shown) =>
  decided(label, shown, () => editor.set(key, null));

/** @type {(editor: Editor, question: Question) => Content} */
function dice(editor, question) {
  const { key, least, most, listed, throws, choices } = question;
  const answer = editor.answer(question);
  const fallen = [answer ?? []].flat();
  const faces = [...new Set(throws)].sort((low, high) => low - high);
  const result = (/** @type {Tree} */ face) => choices.find(({ value }) => value === String(face));
  const count = least === most ? `${most} × ` : `up to ${most} × `;
  const rolled = `${most > 1 ? count : ""}${question.die}`;
  const label = question.label.endsWith(rolled) ? question.label : `${question.label} (${rolled})`;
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
    editor.set(key, many ? [...fallen, ...more] : listed ? more : more[0]);
  const allowed = throws.filter((face) => !result(face)?.objection);
  const thrown = () => allowed[Math.floor(Math.random() * allowed.length)] ?? Math.min(...throws);
  const roll = () => write(Array.from({ length: Math.max(1, least - fallen.length) }, thrown));
  const tap = (/** @type {number} */ face) =>
    !(least || many) && fallen[0] === face ? editor.set(key, null) : write([face]);
  return group(
    label,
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
        button("Clear", () => editor.set(key, null), { class: "quiet" }),
      ),
    (many || !fallen.length) &&
      button(least < most && many ? "Roll one for me" : "Roll for me", roll, {
        class: "quiet",
        key: "roll",
      }),
  );
}

/** @type {(editor: Editor, question: Question) => Content} */
function single(editor, question) {
  const { key, label, choices, least } = question;
  const answer = editor.answer(question);
  const shown = choices.filter(({ objection }) => !objection);
  if (
    answer != null &&
    (shown.length > AT_A_GLANCE || !shown.some(({ value }) => value === answer))
  ) {
    return settled(editor, question, labelOf(question, answer));
  }
  const pick = (/** @type {string} */ value) =>
    editor.set(key, value === answer && !least ? null : value);
  return group(label, options(editor, question, [answer], pick));
}

/** @type {(editor: Editor, question: Question) => Content} */
function several(editor, question) {
  const { key, label, choices, most, repeats } = question;
  /** @type {string[]} */
  const picked = editor.answer(question) ?? [];
  const allowed = choices.filter(({ objection }) => !objection).map(({ value }) => value);
  const write = (/** @type {string[]} */ names) =>
    editor.set(key, names.length ? names.slice(-most) : null);
  const pick = (/** @type {string} */ value) =>
    write(repeats ? [...picked, value] : toggled(picked, value));
  const names = picked.map((one) => labelOf(question, one)).join(", ");
  if (picked.length >= most && allowed.length > Math.max(most, AT_A_GLANCE))
    return settled(editor, question, names);
  const unlisted = picked.filter((name) => !choices.some(({ value }) => value === name));
  const wholesale = !repeats && most >= allowed.length && question.pending && allowed.length !== 1;
  return group(
    label,
    wholesale &&
      row(
        button(allowed.length ? "Everyone" : "Nobody", () => editor.set(key, allowed), {
          class: "main",
        }),
      ),
    options(editor, question, picked, pick),
    stranger(editor, question),
    (repeats ? picked : unlisted).length > 0 &&
      row(
        h("strong", { class: "answer" }, names),
        button("Clear", () => write([]), { class: "quiet" }),
      ),
  );
}

/**
 * A box for the name of an enemy who is on no roster yet.
 * @type {(editor: Editor, question: Question) => Content}
 */
export function stranger(editor, question) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const name = form.victim.value.trim();
    const identity = `@${JSON.stringify(["enemy", question.unlisted, name])}`;
    if (name) editor.set(question.key, [...(editor.answer(question) ?? []), identity]);
    form.reset();
  };
  const label = "The name of the enemy's new hire";
  return (
    question.unlisted &&
    folded(
      "Someone just hired",
      {},
      h(
        "form",
        { class: "stranger", onsubmit },
        h("input", {
          name: "victim",
          "aria-label": label,
          placeholder: "Name",
          autocomplete: "off",
        }),
        h("button", {}, "Add"),
      ),
    )
  );
}

/** @type {(editor: Editor, question: Question) => Content} */
function statline(editor, question) {
  const { key, label, boxes } = question;
  /** @type {(stat: string, n: number) => Content} */
  const cell = (stat, n) => {
    /** @type {Box["write"]} */
    const write = (draft, text) => {
      const kept = draft.answers[key];
      const stats = Array.isArray(kept) ? kept : question.answer;
      draft.answers[key] = boxes.map((_, m) => (m === n ? text : (stats?.[m] ?? "")));
    };
    const value = editor.answer(question)?.[n];
    return h("label", {}, stat, input(editor, { key, value, write }));
  };
  return [
    group(label, h("div", { class: "boxes" }, boxes.map(cell))),
    refusal(boxOf(editor, question)),
  ];
}

/** @type {(editor: Editor, question: Question, picked: Tree[], pick: (value: string) => void) => Content} */
function options(editor, { key, label, choices }, picked, pick) {
  const sought = squashed(editor.memo(key) ?? "");
  const found = choices.filter((choice) => squashed(choice.label + choice.detail).includes(sought));
  const open = found.filter(({ value, objection }) => !objection || picked.includes(value));
  const barred = found.filter((choice) => !open.includes(choice));
  /** @type {(choice: Choice, note: string) => Content} */
  const option = ({ value, label: name }, note) =>
    chip(value, [name, note && h("small", {}, note)], picked.includes(value), () => pick(value));
  const long = choices.length > SEARCHABLE && (!!sought || open.length > SEARCHABLE);
  // The list of what is not allowed can run to hundreds, so it is drawn only when it is opened.
  const searchedFor = !!sought && barred.length <= SEARCHABLE;
  const showBarred = open.length === 0 || searchedFor || !!editor.memo(`barred ${key}`);
  const ontoggle = (/** @type {{target: HTMLDetailsElement}} */ { target }) =>
    target.open !== showBarred &&
    editor.remember(`barred ${key}`, target.open ? "open" : undefined);
  return [
    long &&
      h("input", {
        type: "search",
        placeholder: "Search",
        "aria-label": `Search: ${label}`,
        value: editor.memo(key) ?? "",
        oninput: (/** @type {{target: HTMLInputElement}} */ { target }) =>
          editor.remember(key, target.value),
      }),
    h(
      "div",
      { class: long ? "chips long" : "chips", key: "open" },
      [...new Set(open.map((choice) => choice.group))].map((heading) => [
        heading && open.length > AT_A_GLANCE && h("h4", { key: heading }, heading),
        open.filter((one) => one.group === heading).map((one) => option(one, one.detail)),
      ]),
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
function number(editor, question) {
  const { key, label, stride, least } = question;
  const box = boxOf(editor, question);
  const nudge = (/** @type {string} */ sign, /** @type {number} */ by) =>
    button(
      sign,
      () => editor.set(key, (Number(editor.answer(question)) || 0) + by || (least ? 0 : null)),
      {
        class: "chip",
        "aria-label": `${label}: ${Math.abs(by)} ${by > 0 ? "more" : "less"}`,
      },
    );
  const typed = input(editor, box, {
    inputmode: "numeric",
    "aria-label": label,
    placeholder: least ? "" : "–",
  });
  return [
    h(
      "div",
      { class: "stepper" },
      h("span", {}, label),
      nudge("−", -stride),
      typed,
      nudge("+", stride),
    ),
    refusal(box),
  ];
}
