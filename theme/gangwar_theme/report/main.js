// Picks the screen from the address, and draws it.

import { h, render } from "preact";
import { arbitrator } from "./arbitrator.js";
import {
  addressOf,
  allDrafts,
  begunDrafts,
  blankDraft,
  foundedBy,
  isSettled,
  loadDraft,
  newId,
  owner,
  saveDraft,
  today,
  updateDraft,
} from "./drafts.js";
import { editor } from "./editor.js";
import { Engine } from "./engine.js";
import { plannedHeading } from "./fixtures.js";
import { handOver } from "./handover.js";
import { begin, home, otherHalf } from "./home.js";
import { night } from "./night.js";
import { Session } from "./session.js";
import { received, sharing, unopened } from "./sharing.js";
import { onTheSite } from "./standing.js";

/** @type {Setup} */
const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("form"));
const blanks = /** @type {HTMLDetailsElement} */ (document.getElementById("blanks"));
const published = setup.gangs;
const engine = new Engine(setup.downloads, redraw);

/** @type {Session | undefined} */
let session;
/** @type {{title: string, refusal: string} | undefined} What has not opened, or not yet. */
let opening;
/** @type {Arrival | undefined} What can be done with the link that is open. */
let arrival;

/** A gang that was founded on this device can fight before the site has it. */
function welcomeNewGangs() {
  const drafts = allDrafts();
  const founded = drafts.flatMap((draft) => {
    const id = foundedBy(draft);
    const known = isSettled(draft) || published.some((gang) => gang.id === id);
    const { name = "", player = "" } = draft.heading;
    return id && !known ? [{ id, name, player }] : [];
  });
  setup.gangs = [...published, ...founded];
  setup.linked = new Map(drafts.flatMap(({ names = {} }) => Object.entries(names)));
}

/** @returns {[string, Content]} A name for it, and what it shows. */
function screen() {
  if (opening) return ["link", unopened(opening.refusal, opening.title)];
  if (!session && location.hash === "#arbitrator") return ["desk", arbitrator(setup, redraw)];
  if (!session) return ["home", home(setup, redraw)];
  const { draft, stage, file, settled } = session;
  if (session.visiting && arrival) return ["link", received(session, arrival, setup)];
  if (settled) return ["settled", onTheSite(session, settled, setup)];
  if (stage === "finished" && file) return [stage, handOver(session, file)];
  // A slip of the finger must not unfinish it before the engine has said how it stands.
  if (session.busy && !session.review && (draft.file || isSettled(draft)))
    return ["waking", unopened("", "A finished report")];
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
  const busy = !!session?.busy || opening?.refusal === "";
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

/**
 * The draft that a gang has under way for a purpose, or else a new one.
 * @type {(purpose: Draft["purpose"], gang: string | null) => Draft}
 */
function draftFor(purpose, gang) {
  const begun = begunDrafts().find(
    (one) => one.purpose === purpose && one.gangs[0] === gang && !one.handed.length,
  );
  const own = setup.gangs.map(({ id }) => id).filter((id) => id === gang);
  return begun ?? begin("downtime", setup, { purpose, gangs: own, own });
}

function route() {
  welcomeNewGangs();
  const address = new URLSearchParams(location.hash.slice(1));
  opening = undefined;
  if (address.has("link")) return openLink(address.get("link") ?? "");
  const pairing = address.get("play")?.split(",");
  if (pairing) return play(pairing, address.get("on"));
  const battle = setup.open.find(({ stems }) => stems.includes(address.get("finish") ?? ""));
  const waiting = Object.keys(battle?.waiting ?? {});
  const wanted = address.get("side") ?? (waiting.length === 1 && waiting[0]);
  const side = waiting.find((id) => id === wanted);
  const undone = address.has("side") ? undefined : Object.values(battle?.reopened ?? {})[0];
  const path = address.get("correct") ?? undone;
  if (path) return reopen(path, address.get("game"));
  if (battle && side) return finish(battle, side);
  const type = Object.keys(setup.types).find((one) => one === address.get("found")) ?? "";
  const heading = { starting_credits: address.get("credits") ?? "", type };
  if (address.has("found")) return location.replace(addressOf(begin("gangs", setup, { heading })));
  const planner = setup.gangs.find(({ id }) => id === address.get("plan"));
  if (planner) return location.replace(addressOf(draftFor("plan", planner.id)));
  if (address.has("housekeeping")) {
    const gang = address.get("housekeeping") || owner.get() || null;
    return location.replace(addressOf(draftFor("housekeeping", gang)));
  }
  if (address.has("claim"))
    return location.replace(addressOf(begin("downtime", setup, { purpose: "claim" })));
  const draft = loadDraft(address.get("draft") ?? "");
  const same = session && !session.visiting && session.draft.id === draft?.id;
  if (!same) session = draft ? new Session(draft, engine, redraw) : undefined;
  if (!session) {
    noteStates().catch(console.warn);
    return redraw();
  }
  session.stage = /** @type {const} */ (["before", "during", "finished", "shared"]).find((one) =>
    address.has(one),
  );
  Object.assign(session, { file: undefined, link: "", browsing: undefined });
  session.reload();
  session.consult();
}

/**
 * What the engine makes of an address, unless it refuses or the player moves on.
 * @type {(title: string, ...request: Tree[]) => Promise<Tree>}
 */
async function opened(title, ...request) {
  const own = { title, refusal: "" };
  [session, opening] = [undefined, own];
  redraw();
  const reply = await engine.call(...request).catch(({ message }) => ({
    refusal: `${message} Reload with a connection.`,
  }));
  if (opening !== own) return;
  if (!reply.refusal) return reply;
  own.refusal = reply.refusal;
  redraw();
}

/** With no battle on the phone there is none to carry on, and no need to wait for the engine. */
const hasBattles = () => begunDrafts().some(({ kind }) => kind === "battles");

/** @type {(pairing: string[], fixtureDate: string | null) => Promise<void>} */
async function play(pairing, fixtureDate) {
  const gangs = [...new Set(pairing)].filter((id) => setup.gangs.some((gang) => gang.id === id));
  const request = ["under_way", gangs, begunDrafts(), today(), Date.now()];
  const found = hasBattles() ? await opened("A game", ...request) : {};
  if (!found) return;
  const start = { gangs, heading: plannedHeading(setup, gangs, fixtureDate) };
  location.replace(addressOf(found.id ? found : begin("battles", setup, start), "before"));
}

/** @type {(battle: OpenBattle, gang: string) => Promise<void>} */
async function finish(battle, gang) {
  const request = ["other_half", battle.path, gang, begunDrafts()];
  const found = hasBattles() ? await opened("A battle", ...request) : {};
  if (!found) return;
  const draft = loadDraft(found.id) ?? otherHalf(battle, gang);
  location.replace(addressOf(draft, draft.file ? "finished" : undefined));
}

/**
 * A correction that is under way on this phone is taken up again. A new one may move a battle to
 * another `game` of its day.
 * @type {(path: string, game: string | null) => Promise<void>}
 */
async function reopen(path, game) {
  const begun = begunDrafts().find((one) => one.corrects?.includes(path) && !isSettled(one));
  if (begun) return location.replace(addressOf(begun));
  const { draft } = (await opened("A correction", "reopen", path, newId(), today())) ?? {};
  if (!draft) return;
  const { begun_at, updated } = blankDraft(draft.kind);
  if (game) draft.heading.game = game;
  saveDraft({ ...draft, begun_at, updated, untouched: !game });
  location.replace(addressOf(draft));
}

/** @param {string} text */
async function openLink(text) {
  arrival = await opened("A report in a link", "open_link", text, begunDrafts());
  if (!arrival) return;
  for (const [id, name] of Object.entries(arrival.draft.names ?? {})) setup.linked?.set(id, name);
  opening = undefined;
  session = new Session(arrival.draft, engine, redraw);
  Object.assign(session, { visiting: true, stage: "finished" }).consult();
}

/** Ask what the site has made of each draft, for the list on the first screen. */
async function noteStates() {
  const drafts = begunDrafts();
  /** @type {Record<string, Pick<Draft, "state" | "stale">>} */
  const states = drafts.length ? await engine.call("states", drafts) : {};
  for (const { id, updated } of drafts)
    if (states[id] && loadDraft(id)?.updated === updated) updateDraft(id, states[id]);
  if (!session && !opening) redraw();
}

/** The site's latest build, or nothing if that cannot be had. */
const latestBuild = async () =>
  navigator.onLine &&
  fetch("../release.json", { cache: "no-cache" })
    .then(async (response) => (await response.json()).version)
    .catch(() => false);

const ownBuild = latestBuild();

/** A page may stay open all night. Unless something is being written, it follows the site. */
async function catchUpWithSite() {
  const isWriting = () => session && !session.visiting && session.stage !== "finished";
  if (document.hidden || isWriting()) return;
  const latest = await latestBuild();
  if (latest && latest !== (await ownBuild) && !isWriting()) location.reload();
}

addEventListener("hashchange", route);
addEventListener("hashchange", catchUpWithSite);
addEventListener("visibilitychange", catchUpWithSite);
addEventListener("storage", () => (session ? session.reload() : redraw()));
route();
if (!session && !opening) engine.call("warm_up", today()).catch(console.warn);
