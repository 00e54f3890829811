// The top of a draft: who, when and who won. It needs no engine, so it is usable at once.

import { chip, commaList, field, folded, group, numeric, row, toggled } from "./controls.js";
import { h } from "./dom.js";

/** @type {(setup: Setup, id: string) => string} */
export const gangName = (setup, id) => setup.gangs.find((gang) => gang.id === id)?.name ?? id;

/** @param {Draft} draft */
const ownSides = ({ data }) => Object.keys(data.gangs).filter((id) => !data.gangs[id].unfinished);

/** What the engine needs before it can start, if anything. */
export function stillNeeded(/** @type {Draft} */ draft) {
  const { kind, data } = draft;
  if (kind === "gangs")
    return data.name && data.player && data.type ? "" : "Give the gang's name, player and type.";
  const gangs = Object.keys(data.gangs).length;
  if (!data.date) return "Give the date.";
  if (kind === "downtime") return gangs ? "" : "Pick your gang.";
  if (!gangs || gangs + (data.outsiders?.length ?? 0) < 2)
    return "Pick the gangs that fought. A guest or a monster goes under More about the battle.";
  if (!data.winner) return "Say who won.";
  return ownSides(draft).length || data.skirmish ? "" : "Pick the side that you are filling in.";
}

/** @type {(editor: Editor, draft: Draft, setup: Setup) => Content} */
export function heading(editor, draft, setup) {
  if (draft.kind === "gangs") return founding(editor, setup);
  const story = field(editor, ["story"], "The story, if you like", { tag: "textarea", rows: 3 });
  const date = field(editor, ["date"], "Date", { type: "date" });
  if (draft.kind === "downtime") {
    return [gangs(editor, setup, "Which gang?", {}), date, folded("Story", {}, story)];
  }
  if (draft.finishing)
    return [h("p", {}, `${draft.finishing}, ${draft.data.date}.`), folded("Story", {}, story)];
  return [
    gangs(editor, setup, "Who fought?", { unfinished: true }),
    result(editor, draft, setup),
    date,
    folded(
      "More about the battle: scenario, story, outsiders, skirmish",
      {},
      field(editor, ["scenario"], "Scenario"),
      story,
      field(editor, ["outsiders"], "Outsiders: guests or monsters, with commas between", {
        read: commaList,
      }),
      field(editor, ["game"], "Which game of the day, if not the next", {
        inputmode: "numeric",
        read: numeric,
      }),
      field(editor, ["skirmish"], "For a skirmish, which does not count: the reason"),
    ),
  ];
}

/** @type {(editor: Editor, setup: Setup, label: string, side: Tree) => Sketch} */
function gangs(editor, setup, label, side) {
  const chips = setup.gangs.map(({ id, name, player }) => {
    const there = editor.get(["gangs", id]);
    return chip(id, [name, h("small", {}, player)], !!there, () => {
      const filled = there && Object.keys(there).some((key) => key !== "unfinished");
      if (filled && !confirm(`Throw away what you have filled in for ${name}?`)) return;
      const winners = editor.get(["winner"]) ?? [];
      if (winners.includes(id)) editor.set(["winner"], toggled(winners, id));
      editor.set(["gangs", id], there ? undefined : { ...side });
    });
  });
  return group(label, {}, row(chips));
}

/** @type {(editor: Editor, draft: Draft, setup: Setup) => Content} */
function result(editor, draft, setup) {
  const ids = Object.keys(draft.data.gangs);
  const parties = [...ids, ...(draft.data.outsiders ?? [])];
  if (parties.length < 2) return null;
  /** @type {string[]} */
  const winners = draft.data.winner ?? [];
  // Only a battle of three or more can have allies.
  const allied = parties.length > 2 && !winners.includes("draw");
  const winner = (/** @type {string} */ id) =>
    chip(id, id === "draw" ? "A draw" : gangName(setup, id), winners.includes(id), () =>
      editor.set(["winner"], allied && id !== "draw" ? toggled(winners, id) : [id]),
    );
  const side = (/** @type {string} */ id) => {
    const mine = ownSides(draft).includes(id);
    return chip(id, gangName(setup, id), mine, () =>
      editor.set(["gangs", id, "unfinished"], mine || undefined),
    );
  };
  return [
    group("Who won?", {}, row([...parties, "draw"].map(winner))),
    group(
      "Whose side are you filling in?",
      {},
      row(ids.map(side)),
      h("p", { class: "aside" }, "Any other is left for its own player to finish."),
    ),
  ];
}

/** @type {(editor: Editor, setup: Setup) => Content} */
function founding(editor, setup) {
  const type = (/** @type {string} */ name) =>
    chip(name, name, editor.get(["type"]) === name, () => editor.set(["type"], name));
  return [
    field(editor, ["name"], "The gang's name"),
    field(editor, ["player"], "Player"),
    group("Gang type", {}, row(setup.types.map(type))),
    folded(
      "Colour and story",
      {},
      field(editor, ["colour"], "Colour", { type: "color" }),
      field(editor, ["story"], "The story, if you like", { tag: "textarea", rows: 3 }),
    ),
  ];
}
