// The shapes that the modules share. Only the type checker reads this file.

/** What waits in the queue. With no field, it asks for the page as it is. */
interface Tap {
  op?: string[];
  /** An address to show, relative to the site's root. */
  go?: string;
  /** Adds a history entry. */
  push?: boolean;
  /** Came from the browser's Back or Forward. */
  popped?: boolean;
  /** The page on the screen was drawn beforehand, so its links lack what the address carries. */
  redraws?: boolean;
  lang?: string;
  /** The address of a link, as it was tapped. A later tap on the same page cancels it. */
  leaves?: string;
  /** Was left waiting by an earlier visit, so the page on the screen lacks it. */
  adopted?: boolean;
  /** Called when all earlier taps are answered and painted. What it returns takes its place. */
  later?: () => Tap | undefined;
}

/** The message that is on its way. */
interface Flight {
  message: Message;
  first: Tap;
  tries: number;
  timer?: number;
  /** The message holds these ops of another tab, and its page is not shown. */
  left?: Waiting;
}

/** Stored ops that have not been answered. */
interface Waiting {
  name: string;
  /** The address that they apply to. */
  from: string;
  ops: string[][];
  time: number;
}

/** What we store in an entry of the browser's history. */
interface Entry {
  id: string;
  /** Shared by the entries that follow from one link from outside. */
  arrival: string;
  work: string;
}

/** What `answer` in site/router.py takes. */
interface Message {
  id: string;
  url: string;
  ops: string[][];
  memory: Record<string, unknown>;
  languages: string;
  origin: string;
  static?: boolean;
}

/** What `answer` gives back. */
interface Reply {
  id: string;
  html: string;
  url: string;
  title: string;
  lang: string;
  screen: string;
  work: string;
  remember: Record<string, unknown>;
  announce: string;
  /** This is an export's waiting page, in place of the one at the address. */
  waiting?: boolean;
}

/** A way to reach `answer`. It is called again, with one more try, until a reply has been passed to `receive`. */
type Transport = (message: Message, tries: number) => void;

/** What an export's documents know of its prerendered pages, from offline/prerender.py. */
interface PackIndex {
  version: string;
  /** The version of the offline copy that was exported with them. */
  copy: string;
  packs: string[];
  /** The parameter that names an element of the page. */
  anchor: string;
  /** A pattern for the parameters that change none of these pages. */
  ignored: string;
  /** The name of tonight's settings in the memory. */
  storedTonight: string;
}

interface Pack {
  replies: Record<string, Reply>;
  pictures: string[];
}

type StorageArea = "localStorage" | "sessionStorage";
/** The most that one stored value may take, as JSON. Parts are commas and closing brackets. */
type Room = { characters: number; parts: number };

/** copy/manifest.json, from offline/site_files.py. */
interface Manifest {
  version: string;
  /** The version of the stylesheets and scripts. */
  assets: string;
  worker: string;
  pages: string[];
  files: CopyFile[];
}

interface CopyFile {
  url: string;
  size: number;
  sha256: string;
}

interface Window {
  /** What the component of streamlit_plain.py calls. */
  explainerDelivers?: (reply: Reply, send: (message: object) => void) => void;
  explainerWords: Record<string, Record<string, string>>;
}

/** A centre on a table, in the table's own pixels. */
type Point = { x: number; y: number };
/** A piece or a place. */
type Spot = Point & { node: HTMLElement; name: string };
/** A table as it was before the next page was painted. */
type Sight = { table: HTMLElement; spots: Spot[]; turn: number; top: number };
/** See `Trip` in ui/motion.py. */
type Trip = [piece: string, source: string, goal: string, dealt: boolean];
