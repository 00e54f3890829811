// A draft on its way to another phone, as a link or a code, and as it arrives there.

import { h } from "preact";
import { encode } from "uqr";
import { cardsOf } from "./builder.js";
import { button, chip, copier, folded, group, notice, row } from "./controls.js";
import { addressOf, begunDrafts, loadDraft, newId, owner, replaceDraft } from "./drafts.js";
import { contents, waiting, ways } from "./handover.js";
import { detailsOf, gangName, titleOf } from "./heading.js";
import { onTheSite } from "./standing.js";

/** Past this, a code's squares are too small for one phone to read from another. */
const LONGEST_CODE = 1800;

const TO_THE_CHAT = "the link to the club's chat, and anyone with an account can hand it in.";

/** @type {Record<Kind, string>} What a link is good for. */
const USES = {
  battles: `Your opponent can scan this and add their side, so that one file has the whole battle. Or send ${TO_THE_CHAT}`,
  downtime: `Send ${TO_THE_CHAT}`,
  gangs: "Whoever opens this sees the list's cards, and can keep a copy or hand it in for you.",
  rulings: `Send ${TO_THE_CHAT}`,
};

/** @type {(session: Session) => Content} */
export function sharing(session) {
  const url = new URL(`#link=${session.link}`, location.href).href;
  const copy = copier(session, url, "Copy the link");
  const send = () => navigator.share({ url }).catch(console.warn);
  return [
    h("h1", { tabindex: -1 }, "Pass it on"),
    h("p", {}, USES[session.draft.kind]),
    session.file && waiting(session.file),
    url.length <= LONGEST_CODE
      ? code(url)
      : notice("note", "It is too long for a code, so send the link."),
    row("share" in navigator && button("Send the link", send, { class: "main" }), copy.button),
    copy.status,
    h("input", { readonly: true, value: url, "aria-label": "The link" }),
    h("p", { class: "aside" }, "The link holds the report itself, and nothing is uploaded."),
    h("p", {}, h("a", { href: addressOf(session.draft) }, "Go back and change something")),
  ];
}

/** @param {string} url */
function code(url) {
  const { size, data } = encode(url, { border: 4 });
  const d = data.flatMap((line, y) => line.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  const label = { role: "img", "aria-label": "The link as a QR code" };
  return h(
    "svg",
    { class: "code", viewBox: `0 0 ${size} ${size}`, ...label },
    h("path", { d: d.join("") }),
  );
}

/** On an iPhone a link opens in Safari, whose drafts are apart from the installed app's. */
export function pasting() {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const pasted = /** @type {HTMLFormElement} */ (event.target).pasted.value;
    location.assign(`#link=${pasted.match(/#link=([\w-]*)/)?.[1] ?? ""}`);
  };
  const label = "Paste the link";
  return folded(
    "Open a link from another phone",
    {},
    h(
      "form",
      { class: "stranger", onsubmit },
      h("input", { name: "pasted", "aria-label": label, placeholder: label, autocomplete: "off" }),
      h("button", {}, "Open"),
    ),
  );
}

/** @type {(session: Session) => Content} */
function toTheApp(session) {
  if (!("standalone" in navigator) || navigator.standalone) return null;
  const copy = copier(session, location.href, "Copy the link");
  const how =
    "The app keeps its own drafts. Copy the link, open the app, and paste it under Open a link from another phone.";
  return folded("Is this site on your home screen?", {}, h("p", {}, how), copy.button, copy.status);
}

/** @type {(session: Session, arrival: Arrival, setup: Setup) => Content} */
export function received(session, arrival, setup) {
  const { draft, file, settled } = session;
  /** @param {string} [side] The gang whose side this player will add. */
  const keep = async (side) => {
    const kept = await session.request("keep_link", draft, newId(), begunDrafts());
    if (side) {
      Object.assign(kept, { own: [...kept.own, side], file: undefined });
      owner.set(side);
    }
    replaceDraft({ ...kept, begun_at: Date.now() }, "");
    location.replace(addressOf(kept));
  };
  const another = draft.kind === "gangs" ? "Keep it as another list" : "Keep it as another game";
  const isNewBattle = draft.kind === "battles" && !settled && !arrival.partners.length;
  const written = [...draft.own, ...(file?.sides ?? [])];
  const missing = isNewBattle ? draft.gangs.filter((id) => !written.includes(id)) : [];
  const adding = missing.map((id) =>
    button(`Add the side of ${gangName(setup, id)}`, () => keep(id), { class: "main" }),
  );
  const keeping = button(arrival.partners.length ? another : "Keep it on this phone", () => keep());
  const taking = [
    h(
      "div",
      { class: "choices" },
      adding,
      arrival.partners.map((partner) => joining(session, partner, arrival, setup)),
      arrival.mayKeep && keeping,
    ),
    toTheApp(session),
  ];
  if (settled) return onTheSite(session, settled, setup, settled.state === "overtaken" && taking);
  if (session.busy && !file) return unopened("");
  return [
    h("h1", { tabindex: -1 }, titleOf(draft, setup)),
    h("p", {}, "This came in a link. Read it over: nothing is kept or handed in until you say so."),
    taking,
    draft.kind === "gangs" && cardsOf(session.review),
    Object.values(session.refusals).map((refusal) => notice("error", refusal)),
    file && contents(session, file, file.sound && ways(session, file)),
  ];
}

/** @type {(session: Session, partner: Partner, arrival: Arrival, setup: Setup) => Content} */
function joining(session, { id, disputes }, { partners }, setup) {
  const mine = loadDraft(id);
  if (!mine) return null;
  const memo = (/** @type {string} */ part) => `keep ${id} ${part}`;
  const parts = Object.entries(disputes);
  const chosen = Object.fromEntries(
    parts.map(([part, later]) => [part, session.memo(memo(part)) ?? later]),
  );
  const join = async () => {
    const stored = loadDraft(id) ?? mine;
    owner.learnFrom(stored); // Once it is joined, it has both sides.
    const joined = await session.request("join", stored, session.draft, chosen);
    replaceDraft({ ...stored, ...joined }, "Undo the link, and go back to your own version");
    location.replace(addressOf(mine));
  };
  const rest = mine.kind === "battles" ? "the result or the scenario" : "the rest";
  const disputed = parts.map(([part, later]) =>
    group(
      `You both wrote ${part ? `the side of ${gangName(setup, part)}` : rest}. Which is to stay?`,
      row(
        Object.entries({ mine: "This phone's", theirs: "The link's" }).map(([whose, label]) =>
          chip(
            whose,
            [label, whose === later && h("small", {}, "written last")],
            chosen[part] === whose,
            () => session.remember(memo(part), whose),
          ),
        ),
      ),
    ),
  );
  const what = mine.kind === "battles" ? "your report of this battle" : "your copy";
  return h(
    "section",
    { key: id, class: "choices" },
    disputed,
    button([`Add it to ${what}`, h("small", {}, detailsOf(mine, setup))], join, {
      class: partners[0]?.id === id ? "main" : undefined,
    }),
  );
}

/** @type {(refusal: string, title?: string) => Content} */
export const unopened = (refusal, title = "A report in a link") => [
  h("h1", { tabindex: -1 }, title),
  refusal
    ? h("p", { class: "problem error", role: "alert" }, refusal)
    : h("p", { role: "status" }, "It opens as soon as the referee is ready."),
];
