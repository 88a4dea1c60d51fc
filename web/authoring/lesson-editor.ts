// The instructor's editor: puts its parts on one sheet, and keeps them up to date.
import type { Bundle, Host } from "../bundles.ts";
import { addressOf } from "../course/address.ts";
import { BlockList } from "../editor/block-list.ts";
import { button, el, labelled } from "../editor/dom.ts";
import { type Draft, undoButtons } from "../editor/draft.ts";
import { Sheet } from "../editor/sheet.ts";
import { Checks } from "./checks.ts";
import { Fields } from "./fields.ts";
import { HandOut } from "./hand-out.ts";
import { LabVisits } from "./lab-visits.ts";
import { type Lesson, type Step, withIds, withIdsOf } from "./lesson.ts";
import { lessonForm } from "./lesson-form.ts";
import type { CourseFacts, Questions } from "./questions.ts";
import { isBlank, lessonAmong, Start } from "./start.ts";
import { type Desk, StepCard } from "./step-card.ts";

export class LessonEditor implements Bundle {
  private readonly sheet = new Sheet("authoring", "Lesson editor: the instructor's copy");
  private readonly draft: Draft<Lesson>;
  private readonly fields: Fields<Lesson>;
  private readonly checks: Checks;
  private readonly visits: LabVisits;
  private readonly start: Start;
  private readonly cards = new Map<string, StepCard>();
  private readonly student = el("input", { value: "s1", size: 10, autocomplete: "off" });
  private readonly work = el("div");

  constructor(host: Host, questions: Questions, draft: Draft<Lesson>, course: CourseFacts) {
    const { sheet } = this;
    const say = (text: string, failed?: boolean) => sheet.say(text, failed);
    const lesson = new Fields<Lesson>(
      () => draft.value,
      (edit, burst) => draft.change(edit, burst),
    );
    this.draft = draft;
    this.fields = lesson;
    this.checks = new Checks(questions);
    this.checks.follow(draft.value);
    this.visits = new LabVisits({
      host,
      sheet,
      questions,
      lesson,
      comeBack: (key) => this.show(key),
    });
    this.start = new Start({
      questions,
      chapters: course.chapters,
      current: () => draft.value,
      begin: (next) => this.begin(next),
      say,
    });
    const terms = () => ({ ...course.terms, ...draft.value.terms });
    const handOut = new HandOut({
      host,
      questions,
      lesson,
      settled: () => this.settled(),
      obstacle: () => this.obstacle(),
      say,
    });
    this.work.append(
      lessonForm(lesson, () => ({ values: {}, terms: terms(), addressOf })),
      this.stepList({
        questions,
        lesson,
        terms,
        verdict: (step) => this.checks.verdict(step),
        changeView: (step) => void this.visits.toChangeView(step),
        preview: (step) => this.preview(step),
      }),
      this.afterSteps(),
      handOut.element,
    );
    sheet.body.append(this.start.element, this.work);
    this.offerStart(isBlank(draft.value));
    this.work.hidden = this.sheet.tools.hidden = isBlank(draft.value);
    this.addTools(handOut);

    sheet.onFiles = (files) =>
      lessonAmong(files) ? void this.start.openFiles(files) : this.visits.toAddStep(files);
    this.checks.onProgress = () => lesson.refresh();
    draft.onStorageFailure = () =>
      say("This browser cannot keep the lesson. Save your copy before you leave.", true);
    draft.listen((value) => {
      if (this.work.hidden) this.offerStart(false);
      this.work.hidden = this.sheet.tools.hidden = false;
      this.checks.follow(value);
      lesson.refresh();
    });
  }

  act(): void {
    this.sheet.show();
  }

  private show(key?: string): void {
    this.sheet.show();
    if (!key) return;
    for (const step of this.draft.value.steps)
      if (step.key !== key) this.cards.get(step.key)?.unfold(false);
    this.cards.get(key)?.unfold(true);
  }

  private offerStart(offered: boolean): void {
    this.start.element.hidden = !offered;
    this.start.offerCopy(!isBlank(this.draft.value));
    if (offered) this.start.element.querySelector("h2")?.focus();
  }

  private begin(lesson: Lesson): void {
    this.draft.replace(lesson);
    this.offerStart(false);
    this.work.querySelector("input")?.focus();
  }

  private preview(step?: Step): void {
    const index = this.draft.value.steps.findIndex((each) => this.checks.verdict(each).unreadable);
    if (index >= 0) this.sheet.say(`Finish step ${index + 1} before you preview the lesson.`, true);
    else void this.visits.toPreview(this.student.value.trim() || "s1", step);
  }

  private settled(): Lesson {
    const { id, steps } = this.draft.value;
    const settled = withIds(this.draft.value);
    if (!id || steps.some((step) => !step.id))
      this.draft.amend((lesson) => withIdsOf(settled, lesson));
    return this.draft.value;
  }

  private firstFaulty(): Step | undefined {
    return this.draft.value.steps.find((step) => this.checks.verdict(step).fault);
  }

  private obstacle(): string {
    const { steps, title } = this.draft.value;
    const faulty = this.firstFaulty();
    if (steps.length === 0) return "The lesson has no steps yet.";
    if (faulty) return `It cannot be handed out until step ${steps.indexOf(faulty) + 1} passes.`;
    if (steps.some((step) => this.checks.verdict(step).pending))
      return "It can be handed out once every step has been checked.";
    return title.trim() ? "" : "Give the lesson a title before you hand it out.";
  }

  private stepList(desk: Desk): HTMLElement {
    const list = new BlockList<Step>({
      nameOf: ({ title }, i) => (title.trim() ? `Step ${i + 1}: ${title}` : `Step ${i + 1}`),
      view: (step) => {
        const card = new StepCard(step, desk);
        this.cards.set(step.key, card);
        return card;
      },
      move: (from, to) =>
        this.draft.change(({ steps }) => steps.splice(to, 0, ...steps.splice(from, 1))),
      remove: (index) => this.draft.change(({ steps }) => steps.splice(index, 1)),
    });
    this.fields.follow(({ steps }) => list.update(steps));
    return list.element;
  }

  private afterSteps(): HTMLElement {
    return el(
      "div",
      { className: "row adder after-steps" },
      button("Add a step", () => this.visits.toAddStep(), "primary"),
      labelled("Student id", this.student),
      button("Preview as this student", () => this.preview()),
    );
  }

  private addTools(handOut: HandOut): void {
    const standing = button("", () => this.show(this.firstFaulty()?.key), "link");
    const retry = button("Check again", () => this.checks.retry(), "link");
    this.fields.follow(({ steps }) => {
      const verdicts = steps.map((step) => this.checks.verdict(step));
      const faulty = verdicts.findIndex(({ fault }) => fault);
      standing.textContent = `Step ${faulty + 1} needs work`;
      standing.hidden = faulty < 0;
      retry.hidden = !verdicts.some(({ fault, unreadable }) => fault && !unreadable);
    });
    standing.classList.add("standing");
    this.sheet.tools.append(
      standing,
      retry,
      ...undoButtons(this.draft, this.sheet),
      button("Start another", () => this.offerStart(this.start.element.hidden === true)),
      button("Hand out", () => handOut.heading.focus()),
    );
  }
}
