// The state of grading: the files, what the module makes of them, and the instructor's marking.
import type { Host } from "../bundles.ts";
import type { Draft } from "../editor/draft.ts";
import { storeDraft } from "../editor/draft-store.ts";
import type { Sheet } from "../editor/sheet.ts";
import { type ClassFile, type Picked, withAdded, withRoles } from "./class-files.ts";
import { otherCopyInEditor } from "./editors-copy.ts";
import { emptyMarking, type Marking, merge } from "./marking.ts";
import { counted, type Gradebook, type MarkedClass } from "./results.ts";

export const STORED_FILES = "grading files";
export const NOT_KEPT =
  "This browser cannot keep your work for a reload. Press “Save the marking” before you leave.";

const forMarking = (files: ClassFile[]): ClassFile[] =>
  files.filter(({ role }) => ["lesson", "data", "hand-in", "zip"].includes(role));

export class Desk {
  readonly host: Host;
  readonly sheet: Sheet;
  /** A marking for each lesson that has been graded here. */
  readonly draft: Draft<Marking[]>;
  files: ClassFile[] = [];
  results: { marked: MarkedClass; book: Gradebook } | undefined;
  /** The lesson as the editor has it, if that differs from the one that the class is graded with. */
  editorsCopy: File | undefined;
  /** While the class is being marked. */
  running: AbortController | undefined;
  /** Why there are no results, though there is a lesson. */
  stopped = "";
  onProgress: (share: number) => void = () => {};
  /** `typing` is true if the fields on screen already show the change. */
  onChange: (typing: boolean) => void = () => {};
  private typing = false;
  private queue = Promise.resolve();

  constructor(host: Host, sheet: Sheet, draft: Draft<Marking[]>) {
    this.host = host;
    this.sheet = sheet;
    this.draft = draft;
    draft.onStorageFailure = () => sheet.say(NOT_KEPT, true);
    draft.listen(() => void this.attempt(() => this.recount(this.typing)));
  }

  get marking(): Marking {
    return this.markingOf(this.results?.marked.id ?? "");
  }

  /** Changes in a row with the same `field` are typing, and are undone together. */
  edit(change: (marking: Marking) => void, field = ""): void {
    const { lesson } = this.marking;
    this.typing = field !== "";
    this.draft.change((all) => {
      if (!all.some((marking) => marking.lesson === lesson)) all.push(emptyMarking(lesson));
      for (const marking of all) if (marking.lesson === lesson) change(marking);
    }, field);
    this.typing = false;
  }

  /** Says on screen what goes wrong. */
  async attempt(act: () => Promise<unknown>): Promise<void> {
    try {
      await act();
    } catch (error) {
      this.sheet.say((error as Error).message, true);
    }
  }

  add(added: Picked[] | Promise<Picked[]>): void {
    this.changeFiles(async () => withAdded(this.files, await added));
  }

  remove(unwanted: ClassFile[]): void {
    this.changeFiles(() => this.files.filter((f) => !unwanted.some((u) => u.bytes === f.bytes)));
  }

  /** One change at a time. If the new files cannot be used, the old ones stay. */
  changeFiles(next: () => ClassFile[] | Promise<ClassFile[]>): void {
    const change = async (): Promise<void> => {
      const before = forMarking(this.files);
      const files = await withRoles(await next(), this.host.requests);
      this.sheet.say("");
      this.keep(files);
      const now = forMarking(files);
      if (now.length !== before.length || now.some((file, i) => file.bytes !== before[i]?.bytes)) {
        void this.grade();
      } else {
        await this.recount(false);
        await this.takeMarkings();
      }
    };
    this.queue = this.queue.then(() => this.attempt(change));
  }

  async grade(): Promise<void> {
    this.running?.abort();
    const files = forMarking(this.files);
    const running = files.some(({ role }) => role === "lesson") ? new AbortController() : undefined;
    this.running = running;
    this.results = this.editorsCopy = undefined;
    this.stopped = "";
    this.onChange(false);
    if (!running) return;
    try {
      const marked = await this.host.requests.askJson<MarkedClass>(
        "grading/mark",
        { files: files.map(({ name, role, detail }) => ({ name, role, detail })) },
        {
          files: files.map(({ bytes }) => bytes),
          signal: running.signal,
          onProgress: this.onProgress,
        },
      );
      const book = await this.askGradebook(marked.id);
      if (this.running === running) this.results = { marked, book };
    } catch (error) {
      if (this.running === running)
        this.stopped = running.signal.aborted ? "Grading was cancelled." : (error as Error).message;
    }
    if (this.running !== running) return;
    this.running = undefined;
    this.onChange(false);
    await this.attempt(() => this.takeMarkings());
    await this.attempt(() => this.lookInEditor());
  }

  async lookInEditor(): Promise<void> {
    const { results } = this;
    const copy = results && (await otherCopyInEditor(results.marked.id, this.files));
    if (results !== this.results || (!copy && !this.editorsCopy)) return;
    this.editorsCopy = copy;
    this.onChange(false);
  }

  /** What the module needs beside the marked class. */
  inputs(lesson: string): Uint8Array[] {
    const rosters = this.files.filter(({ role }) => role === "roster").map(({ bytes }) => bytes);
    return [new TextEncoder().encode(JSON.stringify(this.markingOf(lesson))), ...rosters];
  }

  private markingOf(lesson: string): Marking {
    return this.draft.value.find((marking) => marking.lesson === lesson) ?? emptyMarking(lesson);
  }

  private askGradebook(lesson: string): Promise<Gradebook> {
    return this.host.requests.askJson("grading/gradebook", {}, { files: this.inputs(lesson) });
  }

  private async recount(typing: boolean): Promise<void> {
    const { results } = this;
    if (results) results.book = await this.askGradebook(results.marked.id);
    this.onChange(typing);
  }

  private keep(files: ClassFile[]): void {
    this.files = files;
    storeDraft(STORED_FILES, files).catch(() => this.sheet.say(NOT_KEPT, true));
  }

  /** A saved marking waits among the files until the class is marked. */
  private async takeMarkings(): Promise<void> {
    const saved = this.files.filter(({ role }) => role === "marking");
    if (!this.results || saved.length === 0) return;
    this.keep(this.files.filter((file) => !saved.includes(file)));
    this.onChange(false);
    for (const { name, bytes } of saved) {
      await this.host.requests.ask("grading/gradebook", {}, { files: [bytes] });
      const other = JSON.parse(new TextDecoder().decode(bytes)) as Marking;
      this.edit((marking) => merge(marking, other));
      this.sheet.say(`${name} has added ${counted(other.marks.length, "mark")} to your marking.`);
    }
  }
}
