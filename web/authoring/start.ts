// The ways to begin a lesson: afresh, from a file, or from a copy of another.
import { button, el, fill, labelled, pickFiles } from "../editor/dom.ts";
import { storeDraft, storedDraft } from "../editor/draft-store.ts";
import { isOneFile } from "../on-demand.ts";
import { optionsOf, quiet } from "./fields.ts";
import { HOMEWORKS } from "./homeworks.ts";
import { asNewLesson, type Lesson, newLesson, titleOf } from "./lesson.ts";
import { lacksAnswers, lessonOf } from "./opening.ts";
import type { Questions } from "./questions.ts";

const SHELF = "earlier lessons";
const STUDENTS_COPY =
  "It is a students' copy, which lacks the answers. Open the instructor's Markdown file.";
/** By the formats of the files that an instructor also has at hand. */
const NO_LESSON = new Map<string | undefined, string>([
  ["exercise", "It was made for students. Open the instructor's Markdown file."],
  ["hand-in", "It is a hand-in. Press “Grade a class with it”, and drop it there."],
  ["marking", "It is your marking. Press “Grade a class with it”, and drop it there."],
]);

const earlierLessons = async (): Promise<Lesson[]> =>
  (await storedDraft<Lesson[]>(SHELF).catch(() => undefined)) ?? [];

export const isBlank = ({ title, introduction, steps }: Lesson): boolean =>
  !title && !introduction && steps.length === 0;

/** Markdown first, and then JSON. The other files are its data and pictures. */
export const lessonAmong = (files: File[]): File | undefined =>
  files.find(({ name }) => /\.(md|markdown)$/i.test(name)) ??
  files.find(({ name }) => /\.json$/i.test(name));

export interface StartOptions {
  questions: Questions;
  chapters: Record<string, string>;
  current(): Lesson;
  begin(lesson: Lesson): void;
  say(text: string, failed?: boolean): void;
}

export class Start {
  readonly element: HTMLElement;
  private readonly options: StartOptions;
  private readonly shelf = el("div", { className: "section" });
  private readonly copy = button("Copy this lesson", () =>
    this.begin("The copy", async () => asNewLesson(this.options.current())),
  );

  constructor(options: StartOptions) {
    this.options = options;
    const pick = async () => this.openFiles(await pickFiles("", true));
    const chapter = el("select", {}, ...optionsOf(options.chapters));
    const copyChapter = () =>
      this.begin("The chapter", async () => ({
        ...lessonOf(await options.questions.openChapter(chapter.value)),
        id: "",
      }));
    const homeworks = Object.entries(HOMEWORKS).map(([id, title]) =>
      button(title, () => this.begin("The homework", () => this.homework(id))),
    );
    this.element = el(
      "section",
      { className: "card section start" },
      el("h2", { tabIndex: -1 }, "Start a lesson"),
      el(
        "div",
        { className: "row" },
        button("New lesson", () => this.begin("", async () => newLesson()), "primary"),
        button("Open a lesson's file", pick),
        this.copy,
      ),
      quiet(
        "Pick or drop a lesson's Markdown file together with any data and pictures that it names.",
      ),
      el("h3", {}, "From a ready homework"),
      !isOneFile() && el("div", { className: "row" }, ...homeworks),
      quiet(
        isOneFile()
          ? "The lab's site has three. This single file leaves them out, as they hold their answers."
          : "These are public, answers and all, so change them before they count for much.",
      ),
      el("h3", {}, "From a chapter of the course"),
      el(
        "div",
        { className: "row adder" },
        labelled("Chapter", chapter),
        button("Copy the chapter", copyChapter),
      ),
      this.shelf,
    );
    void this.showShelf();
  }

  offerCopy(offered: boolean): void {
    this.copy.hidden = !offered;
  }

  async openFiles(files: File[]): Promise<void> {
    const first = lessonAmong(files) ?? files[0];
    if (!first) return;
    await this.begin(first.name, async () => {
      const format = /"format":\s*"posterior-([\w-]+)"/.exec(await first.slice(0, 200).text());
      const refusal = NO_LESSON.get(format?.[1]);
      if (refusal) throw new Error(refusal);
      const others = files.filter((file) => file !== first);
      const lesson = lessonOf(await this.options.questions.open([first, ...others]));
      if (first.name.endsWith(".json") && lacksAnswers(lesson)) throw new Error(STUDENTS_COPY);
      return lesson;
    });
  }

  private async homework(id: string): Promise<Lesson> {
    const response = await fetch(`course/homework-${id}.md`);
    if (!response.ok) throw new Error(`The site answered with status ${response.status}.`);
    const file = new File([await response.blob()], `${id}.md`);
    return { ...lessonOf(await this.options.questions.open([file])), id: "" };
  }

  /** The lesson in hand goes on the shelf, since a class may still have to be graded with it. */
  private async begin(name: string, make: () => Promise<Lesson>): Promise<void> {
    const { current, begin, say } = this.options;
    try {
      say(name && "Opening…");
      const [lesson, before] = [await make(), current()];
      begin(lesson);
      say("");
      if (isBlank(before)) return;
      await this.shelve([before.key, lesson.key], before).then(
        () => say(`"${titleOf(before)}" is kept under Start another.`),
        () => say(`The browser could not keep "${titleOf(before)}". Undo brings it back.`, true),
      );
    } catch (error) {
      const reason = (error as Error).message.replace(
        /The page does not have the file (".*?").*/,
        "It needs the file $1. Open that file and the lesson together.",
      );
      say(`${name} cannot be opened. ${reason}`, true);
    }
  }

  private async shelve(without: string[], ...added: Lesson[]): Promise<void> {
    const others = (await earlierLessons()).filter(({ key }) => !without.includes(key));
    await storeDraft(SHELF, [...added, ...others]);
    await this.showShelf();
  }

  private async showShelf(): Promise<void> {
    const rows = (await earlierLessons()).map((lesson) => {
      const title = titleOf(lesson);
      const forget = () =>
        confirm(`Delete "${title}" from this browser?`) && this.shelve([lesson.key]);
      const remove = button("Delete", forget, "link");
      remove.setAttribute("aria-label", `Delete ${title}`);
      const open = button(title, () => this.begin(title, async () => lesson));
      return el("div", { className: "row" }, open, remove);
    });
    fill(
      this.shelf,
      rows.length > 0 && el("h3", {}, "Your earlier lessons in this browser"),
      ...rows,
    );
  }
}
