// What the engine gives for hiring and equipping (form/builder).

/** A place in a draft. The page only ever adds a list's name to one, or drops its last step. */
type Address = (string | number)[];

/** The picker that the player has asked for. */
interface Browsing {
  at: Address;
  start?: Record<string, string>;
  everything?: boolean;
}

interface Setup {
  /** The gangs that were carried over from last season, and have not fought yet. */
  carried: { name: string; player: string; path: string }[];
}

interface Hire {
  address: Address;
  /** Its place among the entries of its list. */
  place: number;
  /** They come from last season as they are. */
  veteran: boolean;
  reminders: string[];
  moves: Record<"duplicate" | "earlier" | "later" | "remove", Move["writes"] | null>;
}

interface Ware {
  label: string;
  price: number | null;
  tags: string[];
  html: string;
  objection: string;
  start: Tree;
  /** For a veteran, the answers that bring in all that they have. */
  writes?: Move["writes"];
}

interface Picker {
  at: Address;
  stocks: "fighters" | "items" | "upgrades";
  side: string | null;
  /** The card of whoever is being equipped, as HTML. */
  card: string | null;
  /** How many of their weapon slots are taken, in words. */
  slots: string | null;
  /** The hire that the list belongs to. */
  entry: Entry | null;
  /** What has been picked so far. */
  entries: (Entry & { subject: string })[];
  offers: Offers | null;
  /** Whom a purchase can be for. */
  holders: { label: string; value: string }[];
  shelves: { title: string; rows: Ware[] }[];
  /** How many rows are left out because the rules refuse them. */
  hidden: number;
  /** What is left to spend other than credits, by its name. */
  funds: Record<string, number>;
  /** The list from which the next fighter can be hired. */
  another: Address | null;
}

/** One fighter of a gang that is planning. */
interface Plan {
  name: string;
  card: string;
  /** The keys of the entries that change them. */
  entries: string[];
  buy: Browsing | null;
  /** The key and the start of a new advancement. */
  advance: [string, Tree] | null;
}

interface Furnishings {
  /** By gang. */
  plans: Record<string, Plan[]>;
  picker: Picker | null;
  /** These two are HTML. */
  roster: string;
  glossary: string;
}
