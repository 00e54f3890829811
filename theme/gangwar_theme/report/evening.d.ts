// What the engine gives before and during a battle (form/night).

/** A button that sets some of the draft's answers at once. */
interface Move {
  label: string;
  detail: string;
  writes: Record<string, Tree>;
}

interface Moves {
  kind: "moves";
  moves: Move[];
}

interface Corner {
  id: string;
  name: string;
  rating: number;
  reminders: [string, string][];
}

interface FighterCard {
  name: string;
  type: string;
  value: number;
  stats: Record<string, string>;
  weapons: { name: string; profile: Record<string, string>; traits: string }[];
  lists: Record<string, string>;
  out: boolean;
  tally: string[];
  /** Their kills, where one can be of a fighter who is on no roster yet. */
  unlisted: Question | null;
  moves: Record<string, Move[]>;
}

interface Seat extends Side {
  cards: FighterCard[];
  moves: Move[];
  hand: string[];
}

interface Evening extends Furnishings {
  /** What is settled for both gangs before the scenario, such as the stake. */
  steps: Side["steps"];
  /** The dice that make the scenario, in a format that rolls one, and what they came to. */
  rolls: Item[];
  corners: Corner[];
  verdict: string;
  advice: string;
  /** Those that are open, each with who can force it. */
  scenarios: Record<string, string>;
  notices: string[];
  /** Why these gangs may not fight now, which is better known before they do. */
  problems: Problem[];
  sides: Seat[];
}
