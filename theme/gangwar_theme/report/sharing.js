// A draft on its way to another phone, as a link or a code, and as it arrives there.

import { h } from "preact";
import { encode } from "uqr";
import { button, copier, notice, row } from "./controls.js";
import { addressOf, battlesOf, loadDraft, saveDraft } from "./drafts.js";
import { contents, ways } from "./handover.js";
import { titleOf } from "./heading.js";

/** Past this, a code's squares are too small for one phone to read from another. */
const LONGEST_CODE = 1800;

/** @type {(session: Session) => Content} */
export function sharing(session) {
  const url = new URL(`#link=${session.link}`, location.href).href;
  const copy = copier(session, url, "Copy the link");
  const send = () => navigator.share({ url }).catch(console.warn);
  return [
    h("h1", { tabindex: -1 }, "Pass it on"),
    h(
      "p",
      {},
      "Your opponent can scan this and add their side, so that one file has the whole battle. Or send the link to the club's chat, and anyone with an account can hand it in.",
    ),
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

/** @type {(session: Session, setup: Setup) => Content} */
export function received(session, setup) {
  const { draft, file } = session;
  if (!file) return unopened(session.busy ? "" : "This link holds no report that can be read.");
  const copy = loadDraft(draft.id);
  const keep = () => {
    saveDraft({ ...draft, handed: copy?.handed ?? [] });
    location.replace(addressOf(draft));
  };
  const label = copy ? "Replace the copy on this device" : "Keep it, to add to it";
  return [
    h("h1", { tabindex: -1 }, titleOf(draft, setup)),
    h("p", {}, "This came in a link. Read it over: nothing is kept or handed in until you say so."),
    joining(session),
    row(button(label, keep)),
    contents(session, file, file.sound && ways(session, file)),
  ];
}

/** Where this phone has kept the other side of the same battle, the two can become one. */
function joining(/** @type {Session} */ session) {
  const theirs = session.draft;
  const mine = battlesOf(theirs.kind === "battles" ? theirs.gangs : []).find(
    ({ id, heading, own, receipt }) =>
      id !== theirs.id &&
      !receipt &&
      heading.date === theirs.heading.date &&
      theirs.own.some((gang) => !own.includes(gang)),
  );
  if (!mine) return null;
  const join = async () => {
    const { refusal, ...joined } = await session.engine.call("join", mine, theirs);
    if (refusal) return session.remember("unjoined", refusal);
    saveDraft({ ...mine, ...joined, file: undefined, untouched: undefined, updated: Date.now() });
    location.replace(addressOf(mine));
  };
  const refusal = session.memo("unjoined");
  return [
    row(button("Add it to your report of this battle", join, { class: "main" })),
    refusal && h("p", { class: "problem error", role: "alert" }, refusal),
  ];
}

/** @type {(refusal: string, title?: string) => Content} */
export const unopened = (refusal, title = "A report in a link") => [
  h("h1", { tabindex: -1 }, title),
  refusal
    ? h("p", { class: "problem error", role: "alert" }, refusal)
    : h("p", { role: "status" }, "It opens as soon as the referee is ready."),
];
