// The top of a draft: who, when and who won. It needs no engine, so it is usable at once.

import { h } from "preact";
import { button, chip, field, folded, group, notice, row, toggled } from "./controls.js";
import { photoPicker } from "./photos.js";

/** @type {(setup: Setup, id: string) => string} */
export const gangName = (setup, id) =>
  setup.gangs.find((gang) => gang.id === id)?.name ?? setup.linked?.get(id) ?? id;

/** @param {Draft} draft */
export const parties = ({ gangs, heading }) => [
  ...gangs,
  ...(heading.outsiders ?? "").split(",").flatMap((name) => name.trim() || []),
];

/** @param {Draft} draft */
const winners = (draft) => draft.winner.filter((id) => [...parties(draft), "draw"].includes(id));

/** @type {(draft: Draft, setup: Setup) => string} */
export const titleOf = (draft, setup) =>
  `${draft.corrects?.length ? "Correction: " : ""}${subject(draft, setup)}`;

/** @type {(draft: Draft, setup: Setup) => string} */
function subject(draft, setup) {
  if (draft.kind === "rulings") return draft.heading.title || draft.heading.reason || "A ruling";
  if (draft.kind === "gangs") return draft.heading.name?.trim() || "An unnamed list";
  const names = parties(draft).map((id) => gangName(setup, id));
  const purpose = draft.purpose === "housekeeping" ? setup.housekeeping : draft.purpose;
  if (draft.kind === "downtime")
    return `${purpose ? `A ${purpose}` : "Downtime"}: ${names.join(", ")}`;
  return names.join(" v ") || "A battle";
}

/** What tells a draft from another with the same title. */
export function detailsOf(/** @type {Draft} */ draft, /** @type {Setup} */ setup) {
  const { heading, begun_at } = draft;
  const game = draft.kind === "battles" && (heading.game || (draft.file && draft.game));
  const won = winners(draft).map((id) => gangName(setup, id));
  const clock = /** @type {const} */ ({ timeStyle: "short" });
  return [
    heading.date ?? heading.type,
    Number(game) > 1 && `game ${game}`,
    won.length > 0 && (won[0] === "draw" ? "a draw" : `${won.join(" and ")} won`),
    begun_at && `begun at ${new Date(begun_at).toLocaleTimeString([], clock)}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** What the engine needs before it can start, if anything. */
export function stillNeeded(/** @type {Draft} */ draft) {
  const { kind, heading, gangs, own } = draft;
  const has = (/** @type {string} */ key) => !!heading[key]?.trim();
  if (kind === "gangs") return has("type") ? "" : "Pick the gang's type.";
  if (!has("date")) return "Give the date.";
  if (kind === "rulings" && !has("reason") && !has("title"))
    return draft.purpose === "news" ? "Give the headline." : "Give the reason.";
  if (kind === "rulings") return "";
  if (kind === "downtime") return gangs.length ? "" : "Pick your gang.";
  if (!gangs.length || parties(draft).length < 2)
    return "Pick the gangs that fought. A guest or a monster goes under More about the battle.";
  if (!winners(draft).length && !has("skirmish")) return "Say who won.";
  const hasSide = gangs.some((id) => own.includes(id));
  return hasSide || has("skirmish") || draft.corrects?.length
    ? ""
    : "Pick the side that you are filling in.";
}

/** The same, before the battle. */
export function stillToSeat(/** @type {Draft} */ draft) {
  if (!draft.gangs.length || parties(draft).length < 2) return "Pick the gangs.";
  return draft.gangs.some((id) => draft.own.includes(id)) ? "" : "Say which is yours.";
}

/** @type {(editor: Editor, setup: Setup) => Content} */
export function heading(editor, setup) {
  const { draft, refusals } = editor;
  /** @type {(key: string, label: string, props?: Props) => Content} */
  const typed = (key, label, props) => {
    /** @type {Box["write"]} */
    const write = (one, text) => Object.assign(one.heading, { [key]: text });
    return field(
      editor,
      { key, value: draft.heading[key], write, refusal: refusals[key] },
      label,
      props,
    );
  };
  /** @type {(key: string, label: string) => Content} One that can be left until the end. */
  const wanted = (key, label) =>
    h("div", { class: draft.heading[key]?.trim() ? "" : "pending" }, typed(key, label));
  /** @type {(summary: string, ...content: Content[]) => Content} */
  const more = (summary, ...content) =>
    folded(summary, { open: Object.keys(refusals).length > 0 || undefined }, ...content);
  const story = typed("story", "The story, if you like", { tag: "textarea", rows: 3 });
  const date = typed("date", "Date", { type: "date" });
  const extras = Object.entries(setup.extras[draft.kind])
    .filter(([key]) => !editor.review?.asked.includes(key))
    .map(([key, label]) => typed(key, label));
  const before = typed("game", "The game of that day that it comes before, if any", {
    inputmode: "numeric",
  });
  if (draft.kind === "rulings") {
    const { purpose = "adjust", heading } = draft;
    const reason = typed("reason", "The reason, which the site shows");
    const news = [
      typed("title", "The headline"),
      typed("story", "The news", { tag: "textarea", rows: 5 }),
      row(flag(editor, "pinned", "Keep it at the top of the front page")),
    ];
    const isNews = purpose === "news" || (!!draft.corrects?.length && !!heading.title);
    const changes = gangs(
      editor,
      setup,
      purpose === "prize" ? "Which gang wins it?" : "Which gangs does it change?",
    );
    const ofGangs = ["adjust", "prize", ""].includes(purpose);
    return [
      isNews ? news : reason,
      date,
      ofGangs && changes,
      draft.house_rules && notice("note", "Its house rules stay, under any that you add."),
      more(
        `More: ${isNews ? "gangs" : "news"}, withdrawals, timing and the campaign's course`,
        isNews ? reason : news,
        !ofGangs && changes,
        withdrawals(editor, setup),
        before,
        extras,
      ),
    ];
  }
  if (draft.kind === "gangs")
    return [
      h("div", { class: "pair" }, wanted("name", "The gang's name"), wanted("player", "Player")),
      more(
        "Colour, story, picture, or a gang that is under way",
        row(flag(editor, "opening", "It has fought before, and joins as it stands")),
        // A gang that is under way states its credits beneath its fighters.
        (!draft.heading.opening || draft.heading.starting_credits) &&
          typed("starting_credits", "Its credits, if the Arbitrator has granted another sum", {
            inputmode: "numeric",
          }),
        typed(
          "joined",
          `The day that it joins, if not ${draft.corrects?.length ? "the start" : "today"}`,
          { type: "date" },
        ),
        typed("colour", "Colour", { type: "color", value: draft.heading.colour ?? "#000000" }),
        story,
        photoPicker(editor),
        extras,
      ),
    ];
  if (draft.purpose === "plan") return more("Date and story", date, extras, story, before);
  if (draft.kind === "downtime")
    return [
      gangs(editor, setup, "Which gang?"),
      date,
      extras,
      more("Story and timing", story, before),
    ];
  if (draft.finishing)
    return [
      h("p", {}, draft.finishing),
      late(editor),
      more("Story and photos", story, photoPicker(editor)),
    ];
  return [
    gangs(editor, setup, "Who fought?"),
    result(editor, setup),
    date,
    late(editor),
    more(
      "More about the battle: scenario, story, photos, outsiders, skirmish",
      typed("scenario", "Scenario", { list: "scenarios" }),
      h(
        "datalist",
        { id: "scenarios" },
        setup.scenarios.map((value) => h("option", { value })),
      ),
      story,
      photoPicker(editor),
      typed("outsiders", "Outsiders: guests or monsters, with commas between"),
      typed("game", "Which game of the day, if not the next", { inputmode: "numeric" }),
      typed("skirmish", "For a skirmish, which does not count: the reason"),
      extras,
    ),
  ];
}

/** @type {(editor: Editor, key: string, label: string) => Content} */
function flag(editor, key, label) {
  const set = /^(yes|true)$/i.test(editor.draft.heading[key] ?? "");
  return chip(key, label, set, () =>
    editor.edit(({ heading }) => Object.assign(heading, { [key]: set ? "" : "yes" })),
  );
}

/** @type {(editor: Editor) => Content} */
function late(editor) {
  const day = editor.draft.heading.counts_from;
  const clear = () => editor.edit(({ heading }) => delete heading.counts_from);
  const undo = button("Count it from its own day", clear, { class: "quiet" });
  return day && notice("note", `This report is late, and counts from ${day}. `, undo);
}

/** A gang that is unticked keeps its answers, out of the file, in case it comes back. */
export function gangs(/** @type {Editor} */ editor, /** @type {Setup} */ setup, label = "") {
  // One that has withdrawn since, or that only a link knows of, can still be unticked.
  const strangers = editor.draft.gangs.filter((id) => !setup.gangs.some((gang) => gang.id === id));
  const named = strangers.map((id) => ({ id, name: gangName(setup, id), player: "" }));
  const all = [...setup.gangs, ...named];
  const chips = all.map(({ id, name, player }) =>
    chip(id, [name, h("small", {}, player)], editor.draft.gangs.includes(id), () =>
      editor.edit((draft) => Object.assign(draft, { gangs: toggled(draft.gangs, id) })),
    ),
  );
  return group(label, row(chips));
}

/** @type {(editor: Editor, setup: Setup) => Content} */
function withdrawals(editor, setup) {
  const leaving = editor.draft.heading.withdraw?.split(", ").filter(Boolean) ?? [];
  const chips = [...new Set([...setup.gangs.map(({ id }) => id), ...leaving])].map((id) =>
    chip(id, gangName(setup, id), leaving.includes(id), () =>
      editor.edit(({ heading }) =>
        Object.assign(heading, { withdraw: toggled(leaving, id).join(", ") }),
      ),
    ),
  );
  return group("Gangs that leave the campaign", row(chips));
}

/** @type {(editor: Editor, setup: Setup) => Content} */
function result(editor, setup) {
  const { draft } = editor;
  const [everyone, won] = [parties(draft), winners(draft)];
  if (everyone.length < 2) return null;
  /** @type {(change: Partial<Draft>) => () => void} */
  const making = (change) => () => editor.edit((one) => Object.assign(one, change));
  // Only a battle of three or more can have allies.
  const allied = everyone.length > 2 && !won.includes("draw");
  const winner = (/** @type {string} */ id) =>
    chip(
      id,
      id === "draw" ? "A draw" : gangName(setup, id),
      won.includes(id),
      making({ winner: allied && id !== "draw" ? toggled(won, id) : [id] }),
    );
  return [
    group("Who won?", row([...everyone, "draw"].map(winner))),
    ownSide(editor, setup, "Whose side are you filling in?"),
  ];
}

/** @type {(editor: Editor, setup: Setup, label: string) => Content} */
export function ownSide(editor, setup, label) {
  const { gangs, own } = editor.draft;
  const side = (/** @type {string} */ id) =>
    chip(id, gangName(setup, id), own.includes(id), () =>
      editor.edit((draft) => Object.assign(draft, { own: toggled(own, id) })),
    );
  const aside = h("p", { class: "aside" }, "Any other is left for its own player to finish.");
  return gangs.length > 0 && group(label, row(gangs.map(side)), aside);
}
