// Keeps the work in the browser as it changes, and brings it back. src/documents/work/saved_work.hpp
// has its format.
import type { Engine } from "./engine.ts";
import { dropFile, storedFile, storedKeys, storeFile } from "./file-store.ts";
import type { LabModule } from "./module.ts";
import { FORGETS, forgetsOnQuitting } from "./safari.ts";
import { filesInUse, filesOf, PREFIX, storeWork } from "./work-store.ts";

const QUIET_MS = 400;

const KEPT = forgetsOnQuitting()
  ? `Your work is back after a reload. ${FORGETS} Save the experiment before you leave.`
  : "Your work is kept in this browser as it changes, and is back after a reload.";
const BLOCKED =
  "This browser keeps nothing for the lab here, so save the experiment before you leave.";
const DISPLACED =
  "This address is open in another tab too, and the work of both is kept. If both change the same room, your next visit opens the latest version, and Undo brings back the other.";
const MADE_ROOM =
  "The browser's storage was full, so it forgot the settings of the labs that you used longest ago. All answers, drawings and files are still kept.";
const NOT_KEPT = "This browser is not keeping your work here.";
const FULL = "The browser has no room to keep this work. Save the experiment before you leave.";

/** Work belongs to an address, its link included, and in a frame to that frame. */
function placeKey(): string {
  let frame = "";
  for (let inner: Window = window; inner !== inner.parent; inner = inner.parent) {
    let position = 0;
    while (position < inner.parent.length && inner.parent[position] !== inner) position++;
    frame += `/${position}`;
  }
  let hash = 0x811c9dc5;
  const link = location.hash.startsWith("#v")
    ? location.hash
    : (document.getElementById("exercise")?.textContent ?? "");
  for (let i = 0; i < link.length; i++) hash = Math.imul(hash ^ link.charCodeAt(i), 0x01000193);
  const path = location.pathname.replace(/index\.html$/, "");
  return `${PREFIX}${path}${location.search} ${frame && (window.name || frame)} ${hash >>> 0}`;
}

/** Throws if the browser keeps nothing for the lab. */
const workAt = (key: string): string | null =>
  sessionStorage.getItem(key) ?? localStorage.getItem(key);

export function hasSavedWork(): boolean {
  try {
    return workAt(placeKey()) !== null;
  } catch {
    return false;
  }
}

export class SavedWork {
  private readonly module: LabModule;
  private readonly engine: Engine;
  /** Absent while nothing may be written. */
  private key: string | undefined;
  private revision = 0;
  private written = 0;
  private timer = 0;
  /** An embedded figure opens as its author set it up, and is never saved. */
  private embedded = false;
  private status = "";
  /** The work that was brought back, until it changes. */
  private restored = "";
  /** What this tab last wrote, until another tab writes over it. */
  private own = "";
  private opening = Promise.resolve();
  private storing = Promise.resolve();
  private storeOpened: Promise<unknown> | undefined;

  constructor(module: LabModule, engine: Engine) {
    this.module = module;
    this.engine = engine;
    engine.listen(({ workRevision, takingFile, embedded = false }) => {
      // The store must be open by the time the page closes, or it takes nothing more.
      if (takingFile) this.storeOpened ??= storedKeys().catch(() => {});
      this.revision = workRevision;
      this.embedded = embedded;
      if (this.key && !embedded && workRevision !== this.written)
        this.timer ||= window.setTimeout(() => this.flush(), QUIET_MS);
    });
    addEventListener("pagehide", () => {
      // The last keys and clicks take effect in a frame.
      engine.drawNow();
      this.flush();
    });
    document.addEventListener("visibilitychange", () => this.flush());
    addEventListener("storage", ({ key, newValue }) => {
      if (key === this.key && newValue !== null && this.own) this.holdOwn(key);
    });
  }

  /** Calls `openLink`, and then brings back what was last done at this address. */
  open(openLink: () => boolean): Promise<void> {
    const opened = this.opening.then(() => this.openNow(openLink));
    this.opening = opened.catch(() => {});
    return opened;
  }

  private async openNow(openLink: () => boolean): Promise<void> {
    this.flush();
    this.key = undefined;
    this.own = "";
    const key = placeKey();
    let work: string | null = null;
    let allowed = true;
    try {
      work = workAt(key);
    } catch {
      allowed = false;
    }
    for (const file of new Set(filesOf(work))) await this.bringBack(file);

    const linked = openLink();
    if (linked && this.embedded) work = null;
    try {
      this.engine.send({ type: "restore", work: work ?? "" });
      if (work && linked)
        this.say(
          "Your earlier changes to this link are back. To start over, press Save and then Reset room.",
        );
    } catch (error) {
      this.setAside(key, work ?? "");
      this.engine.send({ type: "restore", work: "" });
      this.say(`Your saved work cannot be opened. ${(error as Error).message}`);
    }
    this.written = this.revision;
    this.restored = work ?? "";
    if (allowed) this.key = key;
    this.tell(allowed ? KEPT : BLOCKED);
  }

  /** After the address was changed to a link to what is on screen. */
  followAddress(): void {
    this.flush();
    this.key &&= placeKey();
  }

  /** Work that stops the lab as soon as it is back must not do so at every reload. */
  afterCrash(): void {
    if (this.restored && this.key) this.setAside(this.key, this.restored);
    this.key = undefined;
  }

  private async bringBack(key: string): Promise<void> {
    try {
      const content = await storedFile(key);
      if (content) this.module.put(key, new Uint8Array(await content.arrayBuffer()));
    } catch {
      // The room asks for the file again.
    }
  }

  private flush(): void {
    clearTimeout(this.timer);
    this.timer = 0;
    if (!this.key || this.embedded || this.written === this.revision) return;
    const work = this.module.take("work");
    this.written = this.revision;
    this.restored = "";
    const full = (): void => {
      if (this.status !== FULL) this.say(FULL);
      this.tell(FULL);
    };
    try {
      const files = filesOf(work);
      const filesBefore = filesOf(this.store(this.key, work));
      // At once, as the page may be closing. If that fails for want of room, it is tried again.
      const added = files.filter((key) => !filesBefore.includes(key)).map((key) => this.keep(key));
      this.storing = Promise.allSettled([this.storing, ...added])
        .then(() => this.storeFiles(files, filesBefore))
        .then(() => this.tell(KEPT), full);
    } catch {
      full();
    }
  }

  /** Merges this tab's changes with those of other tabs, and returns the text that it replaced. */
  private store(key: string, own: string): string {
    const stored = localStorage.getItem(key) ?? "";
    try {
      this.engine.send({ type: "merge", own, stored });
    } catch {
      this.setAside(key, stored);
      this.engine.send({ type: "merge", own, stored: "" });
    }
    const madeRoom = storeWork(key, this.module.take("merged work"));
    this.engine.send({ type: "mergeStored" });
    sessionStorage.removeItem(key);
    this.own = own;
    if (madeRoom) this.say(MADE_ROOM);
    return stored;
  }

  /** Only a file that this tab stopped naming is dropped: another tab may be storing the rest. */
  private async storeFiles(files: string[], filesBefore: string[]): Promise<void> {
    for (const key of filesBefore.filter((key) => !files.includes(key))) {
      if (!filesInUse().includes(key)) await dropFile(key);
    }
    if (files.length === 0) return;
    const stored = await storedKeys();
    for (const key of files.filter((key) => !stored.includes(key))) await this.keep(key);
  }

  private async keep(key: string): Promise<void> {
    const bytes = this.module.fileOfWork(key);
    if (bytes.byteLength > 0) await storeFile(key, bytes);
  }

  /** So that a reload of this tab brings back its own work, and not the other tab's. */
  private holdOwn(key: string): void {
    try {
      sessionStorage.setItem(key, this.own);
    } catch {
      // A reload then opens the other tab's work, with this tab's behind Undo.
    }
    this.own = "";
    this.say(DISPLACED);
  }

  /** A newer lab may still read it. */
  private setAside(key: string, work: string): void {
    try {
      localStorage.setItem(`${key} unread`, work);
      localStorage.removeItem(key);
      sessionStorage.removeItem(key);
    } catch {
      // It stays where it is, until new work takes its place.
    }
  }

  private say(text: string): void {
    this.engine.send({ type: "say", text });
  }

  private tell(status: string): void {
    if (status === this.status) return;
    this.status = status;
    this.engine.send({ type: "storage", text: status });
    const risk = status !== KEPT ? NOT_KEPT : forgetsOnQuitting() ? FORGETS : "";
    this.engine.send({ type: "storageRisk", text: risk });
  }
}
