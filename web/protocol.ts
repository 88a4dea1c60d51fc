// What the page and the wasm module say to each other. The other end is src/platform/web/session.cpp.

export type Role =
  | "title"
  | "heading"
  | "text"
  | "alert"
  | "progress"
  | "section"
  | "prose"
  | "button"
  | "toggle"
  | "choice"
  | "select"
  | "slider"
  | "field"
  | "essay"
  | "figure"
  | "table";

/** The page lays out the last two, and the lab draws the others. */
export type Region = "header" | "controls" | "figures" | "guide" | "bar" | "article";

/** Something that the lab drew; see src/ui/mirror.hpp. Fields at their default are left out. */
export interface MirrorNode {
  id: string;
  role: Role;
  region: Region;
  label: string;
  rect: [x: number, y: number, width: number, height: number];
  help?: string;
  value?: string;
  position?: number;
  positions?: number;
  options?: string[];
  cells?: string[][];
  on?: boolean;
  disabled?: boolean;
  look?: string;
  group?: string;
}

export interface Mirror {
  nodes: MirrorNode[];
  announcement: string;
  pageHeight: number;
  dark: boolean;
  /** The id of a node that is to take the focus. */
  focus?: string;
  presenting?: boolean;
  /** What stays at the top of the screen while the settings scroll under it. */
  cover?: [top: number, height: number];
}

export type Action =
  | { kind: "activate" }
  | { kind: "choose"; position: number }
  | { kind: "zoom"; position: number }
  | { kind: "type" | "draft"; text: string }
  | { kind: "move"; dx: number; dy: number };

export type Message =
  // These two read the "experiment" that LabModule.put() has written.
  | { type: "load" }
  | { type: "run"; id: number }
  | { type: "report" | "cancel"; id: number }
  // This reads the "question", and so many of "question file 0", "question file 1", …
  | { type: "ask"; id: number; topic: string; files: number }
  | { type: "progress"; file: string; share: number }
  | { type: "failed"; file: string; reason: string }
  | { type: "file"; name: string; size: number }
  | { type: "fileEnd" | "fileFailed" }
  | { type: "pointer"; source: string; x?: number; y?: number; down: boolean }
  | ({ type: "action"; id: string } & Action)
  | { type: "focus"; id: string; visible: boolean }
  | { type: "theme"; dark: boolean }
  | { type: "say" | "storage" | "storageRisk" | "warn"; text: string }
  | { type: "saved"; text: string; failed: boolean }
  | { type: "restore"; work: string }
  | { type: "merge"; own: string; stored: string }
  | { type: "mergeStored" }
  | { type: "resume"; student: string; progress: string }
  | { type: "chapter"; id: string; section: string }
  | { type: "place"; place: "lab" | "contents" }
  | { type: "dismiss" | "sameStudent" | "framed" }
  | { type: "redraw" };

export interface Activity {
  label: string;
  /** From 0 to 1; absent if the length of the work is unknown. */
  share?: number;
}

export interface Events {
  /** What is being done for the experiment on screen; absent once it is at rest. */
  activity?: Activity;
  /** Requests that are under way. */
  running: ({ id: number } & Activity)[];
  /** Requests that have ended. */
  finished: { id: number; error?: string }[];
  /** A Mirror as JSON, if it has changed. */
  mirror?: string;
  /** Milliseconds until there is work to do; absent while there is none. */
  wait?: number;
  /** Why the experiment on screen has no results. */
  problem?: string;
  /** The data files that are awaited. A download that is not listed is no longer wanted. */
  files: string[];
  /** The user's file that is being sent in parts is still wanted. */
  takingFile: boolean;
  /** The name of a file that is ready to be taken and downloaded. */
  finishedFile?: string;
  /** The screen is a stage in a frame of another page, and not the student's work. */
  embedded?: boolean;
  /** Goes up whenever the work to keep changes. */
  workRevision: number;
  /** Work is under way, and the experiment has no results of its own yet. */
  awaitsResults: boolean;
  wantsFrame: boolean;
  showingResults: boolean;
}
