// One step in the editor: its verdict, and once it is unfolded its figures, words and task.
import { addressOf } from "../course/address.ts";
import type { Context } from "../course/typeset.ts";
import type { BlockView } from "../editor/block-list.ts";
import { button, type Child, el } from "../editor/dom.ts";
import type { Verdict } from "./checks.ts";
import { columns, Fields, fold, quiet } from "./fields.ts";
import { tokensIn } from "./gaps.ts";
import { giveawayNotice } from "./giveaway-notice.ts";
import { type Lesson, modelsOf, type Step, studentsOf, withFiles } from "./lesson.ts";
import { applyUse, askForUse } from "./number-dialog.ts";
import type { Pointed } from "./numbers.ts";
import type { Questions, StepView } from "./questions.ts";
import { controlsOf, stageForm } from "./stage-form.ts";
import { taskForm } from "./task-form.ts";
import { valuesForm } from "./values-form.ts";

const MOST_ANSWERS_SHOWN = 5;

/** What a card needs of the editor. */
export interface Desk {
  questions: Questions;
  lesson: Fields<Lesson>;
  terms(): Record<string, string>;
  verdict(step: Step): Verdict;
  changeView(step: Step): void;
  preview(step: Step): void;
}

function verdictInWords({ fault, pending, answers }: Verdict): string {
  if (fault || pending) return fault ?? "Checking…";
  const [[, first] = []] = answers;
  if (!first) return "Passes.";
  if (answers.every(([, answer]) => answer === first))
    return `Passes. The answer is ${first}${answers.length > 1 ? ` for all ${answers.length} ids` : ""}.`;
  const each = answers.slice(0, MOST_ANSWERS_SHOWN).map(([id, answer]) => `${answer} for ${id}`);
  return `Passes. The answer is ${each.join(", ")}.`;
}

/** Without what ticking a figure or a control changes, which changes no figure. */
function viewKeyOf({ experiment, carried }: Step): string {
  const { features, view } = experiment;
  const own = modelsOf(experiment).map((model) => ({
    ...model,
    features: model.features ?? features,
  }));
  const unstaged = { ...view, show: null, controls: null };
  return JSON.stringify([carried?.digest, { ...experiment, models: own, view: unstaged }]);
}

export class StepCard implements BlockView<Step> {
  readonly element: HTMLElement;
  private readonly desk: Desk;
  private readonly fields: Fields<Step>;
  private readonly details = el("details", { className: "step-details" });
  private step: Step;
  private built = false;
  private view: { key: string; abort?: AbortController; found?: StepView | Error } = { key: "" };
  private readonly live = { key: "", start: {}, solved: {} };

  constructor(step: Step, desk: Desk) {
    this.step = step;
    this.desk = desk;
    this.fields = new Fields(
      () => this.step,
      (edit, burst) =>
        desk.lesson.change(
          ({ steps }) => edit(steps.find(({ key }) => key === step.key) as Step),
          burst,
        ),
    );
    const verdict = this.fields.words("p", "verdict", (now) => verdictInWords(desk.verdict(now)));
    this.fields.follow((now) => {
      const { fault, pending } = desk.verdict(now);
      verdict.dataset.state = fault ? "faulty" : pending ? "pending" : "sound";
    });
    this.details.append(el("summary", {}, "Edit this step"));
    this.details.ontoggle = () => this.update(this.step);
    this.element = el(
      "div",
      { className: "step" },
      verdict,
      giveawayNotice(this.fields, desk.lesson),
      this.details,
    );
  }

  update(step: Step): void {
    this.step = step;
    // Only the verdict of a step that is being edited is spoken as it changes.
    this.element.firstElementChild?.setAttribute("aria-live", this.details.open ? "polite" : "off");
    if (this.details.open) {
      void this.fetchView();
      void this.fetchLiveNumbers();
      if (!this.built) this.details.append(this.form());
      this.built = true;
    }
    this.fields.refresh();
  }

  unfold(open: boolean): void {
    this.details.open = open;
    this.update(this.step);
    if (!open) return;
    this.element.parentElement?.scrollIntoView();
    this.details.querySelector("input")?.focus({ preventScroll: true });
  }

  private get found(): StepView | undefined {
    return this.view.found instanceof Error ? undefined : this.view.found;
  }

  private context(when: "start" | "solved"): Context {
    return { values: this.live[when], terms: this.desk.terms(), addressOf };
  }

  private form(): HTMLElement {
    const { fields, desk } = this;
    const atStart = () => this.context("start");
    const text = fields.markdown("Text", "text", atStart, 3);
    const showInText = (name: string) => text.insert(`@${name}`);
    const point = (number: Pointed): void =>
      askForUse(this.element, this.step, number, (use, name) => {
        fields.change((step) => applyUse(step, use, name, number));
        if (use === "text") showInText(name);
        else if (use !== "formula")
          this.element.querySelector<HTMLElement>(".question textarea")?.focus();
      });
    const view = () => this.found;
    const figures = fields.section(
      () => this.view.found,
      (inner) => this.stage(inner, point),
    );
    const words = el(
      "div",
      { className: "section" },
      fields.text("Step title", "title"),
      text.element,
      ...taskForm(fields, {
        controls: () => controlsOf(this.step, this.found),
        isGraded: () => desk.lesson.get().graded,
        atStart,
        onceSolved: () => this.context("solved"),
      }),
      this.more(atStart),
      ...valuesForm(fields, { view, verdict: () => desk.verdict(this.step), showInText }),
      el(
        "div",
        { className: "row" },
        button("Preview this step", () => desk.preview(this.step)),
        button("Change its view in the lab", () => desk.changeView(this.step)),
      ),
    );
    return el("div", { className: "step-form" }, words, figures);
  }

  private stage(fields: Fields<Step>, point: (number: Pointed) => void): Child[] {
    const { found } = this.view;
    if (!found) return [el("progress", { ariaLabel: "Making the figures" })];
    const [student = ""] = studentsOf(this.desk.lesson.get());
    if (!(found instanceof Error)) return stageForm(fields, found, student, point);
    const retry = (): void => {
      this.view = { key: "" };
      this.update(this.step);
    };
    return [el("p", { className: "fault" }, found.message), button("Try again", retry)];
  }

  private more(context: () => Context): HTMLElement {
    const claims = this.fields.section(
      (step) => step.claims.length,
      (inner) => [
        ...inner.get().claims.map((_, i) =>
          columns(
            inner.within((step) => step.claims as Record<number, string>).text(`Claim ${i + 1}`, i),
            inner.button("Remove", (step) => step.claims.splice(i, 1), `Remove claim ${i + 1}`),
          ),
        ),
        inner.button("Add a claim", (step) => step.claims.push("")),
      ],
    );
    return fold(
      "More about the step",
      this.fields.markdown("Text after the task", "after", context).element,
      quiet("A claim is a condition that your text relies on. The check fails if it is false."),
      claims,
      this.fields.text(
        "Step id",
        "id",
        "Answers are filed under it, so keep it once the lesson is handed out. If it is empty, it is made from the title.",
      ),
    );
  }

  private async fetchView(): Promise<void> {
    const [student = ""] = studentsOf(this.desk.lesson.get());
    const key = student + viewKeyOf(this.step);
    if (key === this.view.key) return;
    this.view.abort?.abort();
    const abort = new AbortController();
    const view: StepCard["view"] = { key, abort };
    this.view = view;
    view.found = await withFiles(this.step)
      .then((experiment) => this.desk.questions.view(experiment, student, abort.signal))
      .catch((error: Error) => error);
    this.fields.refresh();
  }

  private async fetchLiveNumbers(): Promise<void> {
    const { text, after, task } = this.step;
    const tokens = tokensIn(text, after, task.question, task.hint, task.explanation).join(" ");
    const { start = {}, solved = {} } = this.desk.verdict(this.step);
    const key = JSON.stringify([tokens, start, solved]);
    if (!tokens || key === this.live.key) return;
    this.live.key = key;
    const { questions } = this.desk;
    const shown = await Promise.all([
      questions.live(tokens, start),
      questions.live(tokens, solved),
    ]);
    if (key === this.live.key) [this.live.start, this.live.solved] = shown;
    this.fields.refresh();
  }
}
