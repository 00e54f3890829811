// What the page is given by the build (form/publish.py) and by the engine (form/desk.py).

type Path = (string | number)[];
// biome-ignore lint/suspicious/noExplicitAny: a file's content is whatever the engine asks for.
type Tree = any;
type Kind = "battles" | "downtime" | "gangs";

interface Setup {
  gangs: { id: string; name: string; player: string }[];
  types: string[];
  open: OpenBattle[];
  downloads: Record<string, number>;
}

interface OpenBattle {
  stems: string[];
  title: string;
  waiting: string[];
  data: Tree;
}

interface Draft {
  id: string;
  kind: Kind;
  data: Tree;
  /** The other half of the battle is published, and has settled who fought and who won. */
  finishing?: string;
  /** Set once the player has finished it. */
  file?: { path: string; text: string };
  merged?: boolean;
  /** Answers that stopped applying, kept in case they apply again. */
  setAside?: { path: Path; value: Tree }[];
  updated: number;
}

interface Choice {
  value: string;
  detail: string;
  objection: string;
}

interface Question {
  kind: "question";
  path: Path;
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
  minor: boolean;
}

interface Offer {
  path: Path;
  label: string;
  entry: Tree;
  objection: string;
}

interface Problem {
  kind: "problem";
  title: string;
  severity: "error" | "warning" | "note";
  message: string;
  waiver: string | null;
  waive: Path | null;
}

interface Outcome {
  kind: "outcome";
  text: string;
  dice: string;
}

type Item =
  | Question
  | Problem
  | Outcome
  | { kind: "offers"; offers: Offer[] }
  | { kind: "entry"; path: Path; title: string; items: Item[] };

interface Figures {
  credits: number;
  reputation: number;
  rating: number;
}

interface Side extends Figures {
  id: string;
  name: string;
  steps: { title: string; folded: boolean; items: Item[] }[];
}

interface Review {
  sides: Side[];
  problems: Problem[];
  notices: string[];
  /** The questions that are still to answer. */
  asked: Path[];
  errors: number;
  drop: Path[];
  refused?: { path: Path; message: string }[];
}

interface HandOver {
  path: string;
  fullPath: string;
  text: string;
  forge: "github" | "gitlab" | null;
  address: string | null;
  prefilled: boolean;
  changes: { name: string; before: Figures | null; after: Figures; lines: Outcome[] }[];
  problems: Problem[];
  reminders: string[];
  knockOn: string[];
  lateDay: string | null;
  buildsOn: string[];
}

/** What a screen may read and do. */
interface Editor {
  get(path: Path): Tree;
  /** `undefined` removes. */
  set(path: Path, value: Tree): void;
  /** Why the engine turned away the last value typed here. */
  refusal(path: Path): string | undefined;
  /** Passing state of the screen, such as a search or an opened list. */
  memo(key: string): string | undefined;
  remember(key: string, value: string | undefined): void;
}

interface Sketch {
  tag: string;
  props: Record<string, Tree>;
  children: (Sketch | string)[];
}

type Content = Sketch | string | number | false | null | undefined | Content[];
