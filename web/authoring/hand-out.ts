// The two copies of a lesson: the instructor's, and the students' in each of its forms.
import type { Host } from "../bundles.ts";
import { copyText } from "../downloads.ts";
import { button, el, labelled } from "../editor/dom.ts";
import { LONGEST_LINK, linkTo, MOST_LINK_BYTES } from "../link.ts";
import type { AskOptions } from "../requests.ts";
import { columns, type Fields, quiet } from "./fields.ts";
import { stepsInWords } from "./giveaway-notice.ts";
import { giveawaysOf } from "./giveaways.ts";
import { type Lesson, titleOf } from "./lesson.ts";
import type { Questions } from "./questions.ts";
import { markdownOf, ownCopy, stemOf } from "./writing.ts";

const GRADED =
  "It holds no answers, right choices, goals' conditions, solutions, hints or feedback. Students save a hand-in, which you grade with your copy.";
const PRACTICE =
  "This lesson is not graded, so the copy holds the answers, hints and feedback, and marks each answer at once.";
const SCORM =
  "A package works out its own score, so it holds each answer's formula and tolerance, the right choices, and each goal's condition and solution. They are compressed, not encrypted. A determined student can read them, and can send the course system any score. Written answers are not scored.";

export interface Counter {
  host: Host;
  questions: Questions;
  lesson: Fields<Lesson>;
  /** The lesson, whose ids stay as they are from now on. */
  settled(): Lesson;
  /** Why it cannot be handed out, or nothing. */
  obstacle(): string;
  say(text: string, failed?: boolean): void;
}

function cautionOn(lesson: Lesson): string {
  const exposed = lesson.steps.flatMap((step, i) =>
    giveawaysOf(step, lesson).length > 0 ? i : [],
  );
  return exposed.length > 0
    ? `${stepsInWords(exposed)}: another step may give the answer away. The line at the top of the step says which.`
    : "";
}

export class HandOut {
  readonly element: HTMLElement;
  readonly heading = el("h2", { tabIndex: -1 }, "Hand out");
  private readonly counter: Counter;
  private readonly withData = el("input", { type: "checkbox", checked: true });
  private readonly progress = el("progress", { ariaLabel: "Making the students' copy" });
  private readonly waiting: HTMLElement;
  private abort: AbortController | undefined;

  constructor(counter: Counter) {
    // On a phone, the sheet's own line of news is out of sight from here.
    const echo = el("p", { className: "echo", ariaHidden: "true" });
    const say = (text: string, failed?: boolean): void => {
      echo.textContent = text;
      counter.say(text, failed);
    };
    this.counter = { ...counter, say };
    const cancel = button("Cancel", () => this.abort?.abort(), "link");
    this.waiting = el("div", { className: "row", hidden: true }, this.progress, cancel);
    this.element = el("section", { className: "card" }, this.heading);
    this.element.append(columns(this.instructorsPart(), this.studentsPart()), echo);
  }

  async saveOwnCopy(): Promise<void> {
    const file = await ownCopy(this.counter.settled(), this.withData.checked);
    this.counter.host.save(file.name, file);
    this.counter.say(`Saved ${file.name}. It holds the answers, so keep it from students.`);
  }

  private instructorsPart(): HTMLElement {
    const help =
      "Without it, the data files must lie beside the lesson, as suits a git repository.";
    const data = labelled("Put my data inside the file", this.withData, help);
    this.counter.lesson.follow(({ steps }) => {
      data.hidden = !steps.some(({ carried }) => carried);
    });
    const grade = async () =>
      this.counter.host.open("grading/open", {
        files: [await ownCopy(this.counter.settled(), true)],
      });
    return el(
      "div",
      { className: "copy instructors section" },
      el("h3", {}, "Your copy, with the answers"),
      quiet("A Markdown file. You need it to grade, and to edit the lesson on another computer."),
      data,
      el(
        "div",
        { className: "row" },
        button("Save my copy", () => this.saveOwnCopy()),
        button("Grade a class with it", grade),
      ),
    );
  }

  private studentsPart(): HTMLElement {
    const { host, lesson, obstacle } = this.counter;
    const save = (ending: string, content: Blob): string => {
      const name = `${stemOf(lesson.get())}-${ending}`;
      host.save(name, content);
      return `Saved ${name}. Save your own copy too, as you need it to grade.`;
    };
    const page = this.offer("One HTML file", { packed: true }, async (copy) =>
      save("students.html", await host.onePage(copy)),
    );
    page.className = "primary";
    const file = this.offer("Exercise file", {}, async (copy) => save("students.json", copy));
    const scorm = this.offer("SCORM zip", { packed: true, marksItself: true }, async (copy) =>
      save("scorm.zip", await host.scormPackage(copy, titleOf(lesson.get()))),
    );
    return el(
      "div",
      { className: "copy students section" },
      el("h3", {}, "The students' copy"),
      lesson.words("p", "quiet", ({ graded }) => (graded ? GRADED : PRACTICE)),
      lesson.words("p", "obstacle", obstacle),
      lesson.words("p", "caution", cautionOn),
      el("div", { className: "row" }, page, this.offer("Copy link", {}, copyLink), file),
      this.waiting,
      el("h3", {}, "For a course system that takes the score"),
      quiet(SCORM),
      el("div", { className: "row" }, scorm),
    );
  }

  /** `deliver` returns what to tell the user. */
  private offer(
    text: string,
    form: Parameters<Questions["studentsCopy"]>[1],
    deliver: (copy: Blob) => Promise<string>,
  ): HTMLButtonElement {
    const { questions, settled, obstacle, say, lesson } = this.counter;
    const element = button(text, async () => {
      if (obstacle()) return say(obstacle(), true);
      if (this.abort) return;
      this.abort = new AbortController();
      const { signal } = this.abort;
      const options: AskOptions = { signal, onProgress: (share) => this.showProgress(share) };
      try {
        this.showProgress(0);
        say(
          await deliver(await questions.studentsCopy(await markdownOf(settled()), form, options)),
        );
      } catch (error) {
        if (!signal.aborted) say(`It could not be handed out. ${(error as Error).message}`, true);
      }
      this.abort = undefined;
      this.waiting.hidden = true;
    });
    lesson.follow(() => element.setAttribute("aria-disabled", String(obstacle() !== "")));
    return element;
  }

  private showProgress(share: number): void {
    this.waiting.hidden = false;
    this.progress.value = share;
  }
}

async function copyLink(copy: Blob): Promise<string> {
  if (location.protocol === "file:")
    throw new Error(
      "This lab is a file on your computer, which a link cannot reach. Use one HTML file.",
    );
  const link = copy.size <= MOST_LINK_BYTES ? linkTo(await copy.text()) : "";
  if (!link || link.length > LONGEST_LINK)
    throw new Error("Its data and pictures are too large for a link. Use one HTML file.");
  try {
    await copyText(link);
  } catch {
    prompt("The browser kept its clipboard closed. Copy this instead:", link);
    return "";
  }
  return "The link is copied. Save your own copy too, as you need it to grade.";
}
