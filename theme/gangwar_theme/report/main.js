// Picks the screen from the address, and draws it.

import { draw, h } from "./dom.js";
import { allDrafts, loadDraft, saveDraft, today, unmergedFiles } from "./drafts.js";
import { editor } from "./editor.js";
import { Engine } from "./engine.js";
import { handOver } from "./handover.js";
import { addressOf, begin, finish, home } from "./home.js";
import { Session } from "./session.js";

/** @type {Setup} */
const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");
const root = /** @type {HTMLElement} */ (document.getElementById("form"));
const blanks = /** @type {HTMLDetailsElement} */ (document.getElementById("blanks"));

/** @type {Session | undefined} */
let session;
/** @type {Engine} */
let engine;

const published = setup.gangs;

/** A gang that was founded on this device can fight before the site has it. */
function welcomeNewGangs() {
  const founded = allDrafts().flatMap(({ kind, file, merged, data }) =>
    kind === "gangs" && file && !merged
      ? [
          {
            id: file.path.slice("gangs/".length, -".yml".length),
            name: data.name,
            player: data.player,
          },
        ]
      : [],
  );
  setup.gangs = [...published, ...founded];
}

function screen() {
  if (!session) return home(setup, redraw);
  if (session.handingOver && session.file)
    return handOver(session, session.file, addressOf(session.draft));
  return editor(session, setup);
}

function status() {
  const fault = engine.failure || session?.fault;
  if (fault) {
    return h(
      "div",
      { key: "fault", class: "problem error", role: "alert" },
      h(
        "p",
        {},
        "The referee has stopped. Your drafts are safe: reload with a connection, or use a ready-to-fill report.",
      ),
      h("details", {}, h("summary", {}, "What it said"), h("pre", {}, fault)),
    );
  }
  return (
    !engine.ready &&
    h(
      "label",
      { key: "loading", class: "loading" },
      "Waking the referee",
      h("progress", { value: engine.progress }),
    )
  );
}

let shown = "";
/** @type {Map<string, number>} */
const scrolled = new Map();

function redraw() {
  const focused = document.activeElement;
  const card = focused?.closest(".entry, .step");
  const step = focused?.closest(".step");
  const view = `${session?.draft.id} ${!!(session?.handingOver && session.file)}`;
  scrolled.set(shown, scrollY);
  draw(root, [h("div", { key: view }, screen()), status()]);
  const answered = root.getAttribute("aria-busy") === "true" && !session?.busy;
  root.setAttribute("aria-busy", String(!!session?.busy));
  blanks.hidden = !!session && !engine.failure && !session.fault;
  if (view !== shown) {
    if (shown) focusOn(root, "h1");
    scrollTo(0, session?.handingOver ? 0 : (scrolled.get(view) ?? 0));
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
  const battle = setup.open.find(({ stems }) => stems.includes(address.get("finish") ?? ""));
  const sole = battle?.waiting.length === 1 && battle.waiting[0];
  const started = address.has("found") ? begin("gangs") : battle && sole && finish(battle, sole);
  if (started) return location.replace(addressOf(started));
  const draft = loadDraft(address.get("draft") ?? "");
  if (!draft || draft.merged) session = undefined;
  else if (draft.id !== session?.draft.id) session = new Session(draft, engine, redraw);
  if (!session) return redraw();
  session.handingOver = address.has("finished");
  session.file = undefined;
  session.consult();
}

/** A draft that the site now has is done with, and nothing should build on it a second time. */
async function noteMerged() {
  const merged = await engine.call("merged", unmergedFiles(null));
  for (const draft of allDrafts()) {
    if (merged.includes(draft.file?.path)) saveDraft({ ...draft, merged: true });
  }
  if (merged.length) route();
  if (!session?.busy) await engine.call("warm_up", today());
}

if (Object.keys(setup.downloads).length) {
  engine = new Engine(setup.downloads, redraw);
  noteMerged().catch(console.warn);
  addEventListener("hashchange", route);
  addEventListener("storage", () => (session ? session.reload() : redraw()));
  route();
}
