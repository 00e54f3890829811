// What the page is given by the build (form/page_setup.py) and by the engine (form/service.py).

// biome-ignore lint/suspicious/noExplicitAny: a file's content is whatever the engine asks for.
type Tree = any;
type Props = Record<string, Tree>;
type Content = import("preact").ComponentChildren;
type Session = import("./session.js").Session;
type Stage = "before" | "during" | "finished" | "shared";
type Kind = "battles" | "downtime" | "gangs" | "rulings";

interface Setup {
  gangs: { id: string; name: string; player: string }[];
  /** By id, the names of gangs that only a link has told of. */
  linked?: Map<string, string>;
  /** Each gang type, and whether the campaign allows it. */
  types: Record<string, boolean>;
  scenarios: string[];
  open: OpenBattle[];
  fixtures: Fixture[];
  away: { gang: string; until: string; when: string }[];
  agenda: Agenda;
  over: boolean;
  /** A gang can still join. */
  founding: boolean;
  /** The format lets a gang claim the stake of a challenge that was declined. */
  claims: boolean;
  /** Where a gang shops only once a cycle, what the format calls that. */
  housekeeping: string | null;
  /** The label of each key that the campaign's format adds to a heading. */
  extras: Record<Kind, Record<string, string>>;
  downloads: Record<string, number>;
}

interface Fixture {
  date: string;
  /** The date in words. */
  when: string;
  gangs: string[];
  /** What it fills in of a battle's heading. */
  heading: Record<string, string>;
}

type Ruling = keyof typeof import("./arbitrator.js").RULINGS;

/** A ruling that is made with one tap. */
interface Decision {
  label: string;
  outcome: string;
  heading: Record<string, string>;
  due: boolean;
}

interface Agenda {
  stage: string;
  decisions: Decision[];
  late: string[];
  mayAllow: boolean;
  purse: { usual: number; average: number };
}

interface OpenBattle {
  stems: string[];
  path: string;
  /** Its id, or else its path. */
  mark: string;
  title: string;
  result: string;
  heading: Record<string, string>;
  gangs: string[];
  winner: string[];
  /** Each open side, as far as it goes. */
  waiting: Record<string, Tree>;
  /** The file of each side that the other half has undone. */
  reopened: Record<string, string>;
}

interface Filed {
  path: string;
  text: string;
}

interface Draft {
  // What the player meant, as in form/drafts/draft.py.
  id: string;
  kind: Kind;
  heading: Record<string, string>;
  gangs: string[];
  own: string[];
  winner: string[];
  answers: Record<string, Tree>;
  corrects?: string[];
  house_rules?: Tree;
  /** Part of a file, which the engine has yet to turn into answers. */
  begun?: Tree;
  /** The other half of the battle is published, and has settled who fought and who won. */
  finishing?: string;
  /** What it was begun for, if that has a name of its own. */
  purpose?: "claim" | "housekeeping" | "plan" | "" | Ruling;

  // Its life cycle.
  shared?: string[];
  apart?: string[];
  order?: Record<string, "before" | "after">;
  edited?: Record<string, number>;
  file?: Filed;
  handed: Filed[];
  names?: Record<string, string>;
  /** The `game` of its file. */
  game?: number;
  state?: State;
  /** Its file no longer passes. */
  stale?: boolean;
  /** What it was before a link was taken in, and the label of the way back. */
  previous?: { undo: string; draft: Draft };
  untouched?: boolean;
  begun_at?: number;
  updated: number;
}

type State = "draft" | "finished" | "waiting" | "on the site" | "overtaken";

interface Query {
  text: string;
  options: {
    label: string;
    edit: Partial<Draft>;
    chosen?: boolean;
    /** A published battle that it opens for correction, as another game of its day. */
    correction?: { path: string; game: string } | null;
  }[];
}

/** What the site has of a draft. */
interface Settled {
  state: State;
  title: string;
  text: string;
  paths: string[];
  options: Query["options"];
  corrections: { label: string; sides: string[] }[];
}

/** A draft of this phone's that a link can be joined with. */
interface Partner {
  id: string;
  /** The parts that both have written, and who did so last. */
  disputes: Record<string, "mine" | "theirs">;
}

interface Arrival {
  draft: Draft;
  partners: Partner[];
  mayKeep: boolean;
}

interface Choice {
  value: string;
  label: string;
  detail: string;
  objection: string;
  /** The heading that it stands under in a long list. */
  group: string;
}

interface Question {
  kind: "question";
  key: string;
  /** The file's key that it answers. */
  field: string;
  answer: Tree;
  refusal: string | null;
  label: string;
  shape: "dice" | "choice" | "number" | "text" | "flag" | "names" | "statline";
  die: string | null;
  throws: number[];
  choices: Choice[];
  least: number;
  most: number;
  listed: boolean;
  repeats: boolean;
  pending: boolean;
  stride: number;
  /** The attributes of its input, such as a date's type. */
  box?: Props;
  /** A statline's characteristics. */
  boxes: string[];
  /** A gang whose fighters can be named though they are not among the choices. */
  unlisted: string | null;
  minor: boolean;
}

interface Offer {
  label: string;
  start: Tree;
  objection: string;
  /** The picker that a tap opens, in place of adding a blank entry. */
  opens?: Browsing;
  /** The picker in which the entry is filled in, once it has been added. */
  fills?: Browsing;
}

interface Offers {
  kind: "offers";
  field: string;
  key: string;
  offers: Offer[];
  minor?: boolean;
}

interface Entry {
  kind: "entry";
  key: string;
  title: string;
  field: string;
  /** The card of the fighter whom it hires or changes, as HTML. */
  card?: string | null;
  hire?: Hire;
  items: Item[];
}

interface Problem {
  kind: "problem";
  title: string;
  severity: "error" | "warning" | "note";
  message: string;
  /** The key for a reason to let it stand. */
  waive?: string | null;
  refusal?: string | null;
}

interface Outcome {
  kind: "outcome";
  text: string;
  dice: string;
}

type Item = Question | Problem | Outcome | Offers | Entry | Moves;

interface Figures {
  credits: number;
  reputation: number;
  rating: number;
}

interface Purse extends Figures {
  id: string;
  name: string;
  /** What is left of credits that are good only for hires and the gang's own list. */
  grant: number;
}

interface Side extends Purse {
  steps: { id: string; title: string; folded: boolean; items: Item[] }[];
}

interface Review extends Furnishings {
  sides: Side[];
  problems: Problem[];
  notices: string[];
  queries: Query[];
  /** Other files come after it, and are few enough to replay between two taps. */
  checkLater: boolean;
  /** The sections of a ruling that are about no one gang. */
  desk?: Side["steps"];
  /** How many questions are still to answer. */
  pending: number;
  errors: number;
  empty: boolean;
  /** The keys of the heading that a step asks for. */
  asked: string[];
  /** What a corrected file says that no rule asks for. */
  unasked: { key: string; text: string }[];
}

interface HandOver {
  path: string;
  fullPath: string;
  text: string;
  forge: "github" | "gitlab" | null;
  address: string | null;
  fork: string | null;
  prefilled: boolean;
  sound: boolean;
  /** The gangs whose sides of a battle are finished, in this file or in another half. */
  sides: string[];
  changes: { name: string; before: Figures | null; after: Figures; lines: Outcome[] }[];
  problems: Problem[];
  reminders: string[];
  /** Who dies of something that the file leaves out. */
  deaths: { name: string; cause: string }[];
  knockOn: string[];
  lateDay: string | null;
  /** Why it is not ready, beyond its problems. */
  reasons: string[];
  queries: Query[];
  /** The titles of the unmerged files that it follows, by path. */
  waitsFor: Record<string, string>;
  /** The fields that make the draft a finished one, if it is not yet. */
  keep: Partial<Draft> | null;
  /** What it does to the campaign as a whole. */
  announced: string[];
  /** For a sound correction, each later result that moves. */
  later: string[] | null;
  upload: string | null;
  replaces: string[];
}

/** A place in a draft that takes typing. */
interface Box {
  key: string;
  value: Tree;
  write(draft: Draft, text: string): void;
  /** Why the engine turned it away. */
  refusal?: string | null;
}

/** What a screen may read and do. */
interface Editor {
  draft: Draft;
  review?: Review;
  /** Of the heading's fields. */
  refusals: Record<string, string>;
  answer(question: Question): Tree;
  /** `null` takes an answer back. */
  set(key: string, value: Tree): void;
  /** Set several answers, as one step to undo. */
  write(answers: Move["writes"] | null): void;
  add(key: string, start: Tree): void;
  remove(key: string): void;
  /** What is on the screen may be out of date. */
  busy: boolean;
  edit(change: (draft: Draft) => void, key?: string): void;
  /** As `edit`, but the referee does not see it until `consult`. */
  type(key: string, change: (draft: Draft) => void): void;
  consult(): void;
  /** Open a picker, or with nothing close it. */
  browse(browsing?: Browsing): void;
  isOpen(card: string): boolean;
  toggle(card: string): void;
  /** Passing state of the screen, such as a search or an opened list. */
  memo(key: string): string | undefined;
  remember(key: string, value: string | undefined): void;
}
