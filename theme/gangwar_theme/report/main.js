// Picks the screen from the address, and draws it.

import { h, render } from "preact";
import {
  addressOf,
  allDrafts,
  blankDraft,
  deleteDraft,
  isOnSite,
  loadDraft,
  newId,
  saveDraft,
  today,
  unmergedDrafts,
} from "./drafts.js";
import { editor } from "./editor.js";
import { Engine } from "./engine.js";
import { handOver } from "./handover.js";
import { begin, filed, finish, home, play } from "./home.js";
import { night } from "./night.js";
import { Session } from "./session.js";
import { received, sharing, unopened } from "./sharing.js";

/** @type {Setup} */
const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("form"));
const blanks = /** @type {HTMLDetailsElement} */ (document.getElementById("blanks"));
const published = setup.gangs;
const engine = new Engine(setup.downloads, redraw);

/** @type {Session | undefined} */
let session;
/** @type {{title: string, refusal: string} | undefined} What has not opened, or not yet. */
let link;

/** A gang that was founded on this device can fight before the site has it. */
function welcomeNewGangs() {
  const founded = unmergedDrafts().flatMap(
    ({ kind, file, corrects, heading: { name = "", player = "" } }) => {
      const id = file?.path.slice("gangs/".length, -".yml".length);
      return kind === "gangs" && id && !corrects?.length ? [{ id, name, player }] : [];
    },
  );
  setup.gangs = [...published, ...founded];
}

/** @returns {[string, Content]} A name for it, and what it shows. */
function screen() {
  if (link) return ["link", unopened(link.refusal, link.title)];
  if (!session) return ["home", home(setup, redraw)];
  const { draft, stage, file } = session;
  if (session.visiting) return ["link", received(session, setup)];
  if (isOnSite(draft)) return ["filed", filed(draft, setup)];
  if (stage === "finished" && file) return [stage, handOver(session, file)];
  if (stage === "shared" && session.link) return [stage, sharing(session)];
  if (stage === "before" || stage === "during") return [stage, night(session, setup)];
  return [draft.id, editor(session, setup)];
}

/** @param {string | undefined} fault */
function status(fault) {
  if (fault) {
    const advice = "Your drafts are safe: reload with a connection, or use a ready-to-fill report.";
    return h(
      "div",
      { class: "problem error", role: "alert" },
      h("p", {}, `The referee has stopped. ${advice}`),
      h("details", {}, h("summary", {}, "What it said"), h("pre", {}, fault)),
    );
  }
  if (engine.ready)
    return engine.kept && !session && h("p", { class: "aside" }, "Ready to work offline.");
  return h(
    "label",
    { class: "loading" },
    "Waking the referee",
    h("progress", { value: engine.progress }),
  );
}

let shown = "";
/** @type {Map<string, number>} */
const scrolled = new Map();

function redraw() {
  const focused = document.activeElement;
  const card = focused?.closest(".entry, .step");
  const step = focused?.closest(".step");
  const [view, content] = screen();
  const fault = engine.failure || (session?.visiting ? "" : session?.fault);
  scrolled.set(shown, scrollY);
  render([h("div", { key: view }, content), status(fault)], root);
  const busy = !!session?.busy || link?.refusal === "";
  const answered = root.getAttribute("aria-busy") === "true" && !busy;
  root.setAttribute("aria-busy", String(busy));
  blanks.hidden = view !== "home" && !fault;
  blanks.open ||= !!fault;
  if (view !== shown) {
    if (shown) focusOn(root, "h1");
    scrollTo(0, session?.stage ? 0 : (scrolled.get(view) ?? 0));
    shown = view;
  } else if (step && focused?.matches(".offer") && answered) {
    focusOn(step, ".pending :is(button, input)");
  } else if (step && !focused?.isConnected) {
    // What had the focus has folded away, so a keyboard carries on from nearby.
    const near = card?.isConnected ? card : step;
    if (!focusOn(near, ".pending :is(button, input)")) focusOn(near, "button, input, h3");
  }
}

/** @type {(within: Element, selector: string) => boolean} */
function focusOn(within, selector) {
  const target = within.querySelector(selector);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
  return !!target;
}

function route() {
  welcomeNewGangs();
  const address = new URLSearchParams(location.hash.slice(1));
  link = undefined;
  if (address.has("link")) return openLink(address.get("link") ?? "");
  const pairing = address.get("play")?.split(",");
  if (pairing) return location.replace(addressOf(play(pairing, setup), "before"));
  const battle = setup.open.find(({ stems }) => stems.includes(address.get("finish") ?? ""));
  const path = address.get("correct") ?? Object.values(battle?.reopened ?? {})[0];
  if (path) return reopen(path);
  const [sole, other] = Object.keys(battle?.waiting ?? {});
  const started = address.has("found")
    ? begin("gangs", setup)
    : battle && sole && !other && finish(battle, sole);
  if (started) return location.replace(addressOf(started));
  const draft = loadDraft(address.get("draft") ?? "");
  const same = session && !session.visiting && session.draft.id === draft?.id;
  if (!same) session = draft ? new Session(draft, engine, redraw) : undefined;
  session?.reload();
  if (!session || isOnSite(session.draft)) return redraw();
  session.stage = /** @type {const} */ (["before", "during", "finished", "shared"]).find((one) =>
    address.has(one),
  );
  Object.assign(session, { file: undefined, link: "" });
  session.consult();
}

/**
 * The draft that the engine makes of an address, unless it refuses or the player moves on.
 * @type {(title: string, ...request: string[]) => Promise<Draft | undefined>}
 */
async function opened(title, ...request) {
  const opening = { title, refusal: "" };
  [session, link] = [undefined, opening];
  redraw();
  const { draft, refusal } = await engine.call(...request).catch(({ message }) => ({
    refusal: `${message} Reload with a connection.`,
  }));
  if (link !== opening) return;
  link = refusal && { title, refusal };
  if (draft) return { ...blankDraft(draft.kind), ...draft };
  redraw();
}

/** A correction that is under way on this phone is taken up again. */
async function reopen(/** @type {string} */ path) {
  const drafts = allDrafts().filter((one) => one.corrects?.includes(path) && !isOnSite(one));
  const begun = drafts.find(({ untouched }) => !untouched);
  const draft = begun ?? (await opened("A correction", "reopen", path, newId(), today()));
  if (!draft) return;
  drafts.filter(({ untouched }) => untouched).forEach(deleteDraft);
  saveDraft({ ...draft, untouched: !begun });
  location.replace(addressOf(draft));
}

/** @param {string} text */
async function openLink(text) {
  const draft = await opened("A report in a link", "open_link", text);
  if (!draft) return;
  session = new Session(draft, engine, redraw);
  Object.assign(session, { visiting: true, stage: "finished" }).consult();
}

/** Find what the site has made of each finished draft, so that nothing builds on one twice. */
async function noteReceipts() {
  const unsettled = allDrafts().filter((draft) => draft.handed.length && !isOnSite(draft));
  const found = await Promise.all(unsettled.map(({ handed }) => engine.call("receipts", handed)));
  unsettled.forEach(({ id }, n) => {
    /** @type {Draft["receipt"][]} */
    const versions = found[n];
    const draft = loadDraft(id);
    const latest = draft?.file && versions[draft.handed.length - 1];
    const earlier = versions.some((one) => one === "published" || one === "changed");
    // A finished correction of its own earlier version is simply not on the site yet.
    const receipt = !draft?.file && earlier ? "changed" : latest;
    if (draft) saveDraft({ ...draft, receipt });
  });
  if (found.flat().some(Boolean)) route();
  if (!session?.busy && !link) await engine.call("warm_up", today());
}

noteReceipts().catch(console.warn);
addEventListener("hashchange", route);
addEventListener("storage", () => (session ? session.reload() : redraw()));
route();
