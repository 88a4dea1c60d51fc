// Trips from the editor to the lab and back: to set a view up, and to read as a student.
import type { Host } from "../bundles.ts";
import { announce } from "../editor/announce.ts";
import type { Sheet } from "../editor/sheet.ts";
import { Dock } from "./dock.ts";
import type { Fields } from "./fields.ts";
import {
  type Lesson,
  MOST_STEPS,
  newStep,
  partedFromFiles,
  type Step,
  titleOf,
  withFiles,
  withIds,
} from "./lesson.ts";
import type { Questions } from "./questions.ts";
import { MOST_FIGURES } from "./stage-form.ts";
import { markdownOf } from "./writing.ts";

export interface Home {
  host: Host;
  sheet: Sheet;
  questions: Questions;
  lesson: Fields<Lesson>;
  /** Shows the editor, at the step with this key. */
  comeBack(key?: string): void;
}

export class LabVisits {
  private readonly home: Home;
  private readonly dock: Dock;
  /** The key of the step that this visit is about. */
  private subject: string | undefined;

  constructor(home: Home) {
    this.home = home;
    this.dock = new Dock(() => home.comeBack(this.subject));
    home.sheet.onHide = () => this.offerToAdd();
  }

  /** Data that was dropped on the editor goes along. */
  toAddStep(files: File[] = []): void {
    this.toRooms();
    this.home.host.openFiles(files);
  }

  async toChangeView(step: Step): Promise<void> {
    const experiment = await withFiles(step);
    const whole = { ...experiment, view: { ...experiment.view, show: null, controls: null } };
    this.toAddStep([new File([JSON.stringify(whole)], "The step's view")]);
    this.subject = step.key;
    this.dock.show("Change the room as you like.", {
      text: "Use this view for the step",
      act: () => this.replaceView(step.key),
    });
    this.dock.focus();
  }

  async toPreview(student: string, step?: Step): Promise<void> {
    const { questions, sheet } = this.home;
    const lesson = withIds(this.home.lesson.get());
    const index = Math.max(
      lesson.steps.findIndex(({ key }) => key === step?.key),
      0,
    );
    const preview = { ...lesson, title: `Preview: ${titleOf(lesson)}` };
    delete document.documentElement.dataset.previewing;
    try {
      await questions.preview(await markdownOf(preview), student, index);
    } catch (error) {
      return sheet.say(`It cannot be previewed yet. ${(error as Error).message}`, true);
    }
    sheet.hide();
    this.subject = step?.key;
    document.documentElement.dataset.previewing = "";
    this.dock.show(`This is the students' copy, as "${student}" gets it.`);
  }

  private toRooms(): void {
    this.home.sheet.hide();
    this.home.host.engine.send({ type: "place", place: "lab" });
    this.dock.focus();
  }

  private offerToAdd(): void {
    const { dataset } = document.documentElement;
    // The preview is of the lesson as it was before this visit to the editor.
    if ("previewing" in dataset) this.home.host.engine.send({ type: "place", place: "lab" });
    delete dataset.previewing;
    this.subject = undefined;
    this.dock.show("Set a room up, or drop your own data on it.", {
      text: "Add this view as a step",
      act: () => this.addView(),
    });
  }

  private async addView(): Promise<void> {
    const { lesson, questions, comeBack } = this.home;
    if (lesson.get().steps.length >= MOST_STEPS)
      throw new Error(`A lesson can have up to ${MOST_STEPS} steps.`);
    const step = newStep(await questions.onScreen());
    step.experiment.view.show ??= firstFigures();
    lesson.change(({ steps }) => steps.push(step));
    comeBack(step.key);
    announce(`Added step ${lesson.get().steps.length}.`);
  }

  private async replaceView(key: string): Promise<void> {
    const { lesson, questions, comeBack } = this.home;
    const next = partedFromFiles(await questions.onScreen());
    lesson.change(({ steps }) => {
      const step = steps.find((each) => each.key === key);
      if (!step) return;
      const { show, controls } = step.experiment.view;
      const keepsStage = outlineOf(step) === outlineOf(next);
      Object.assign(
        next.experiment.view,
        keepsStage ? { show, controls } : { show: firstFigures() },
      );
      if (!keepsStage) step.task.free = undefined;
      Object.assign(step, next);
    });
    comeBack(key);
  }
}

/** While this stays the same, so do the figures and controls that a stage can have. */
function outlineOf({ experiment }: Pick<Step, "experiment">): string {
  const kinds = (list: unknown) => ((list ?? []) as { kind: string }[]).map(({ kind }) => kind);
  const { view, data, models, analyses } = experiment as Record<string, Record<string, unknown>>;
  return JSON.stringify([view?.room, data?.source, kinds(models), kinds(analyses)]);
}

/** The first figure on the lab's screen, of each model that has one, as entries for `view.show`. */
function firstFigures(): string[] | null {
  const ids = [...document.querySelectorAll<HTMLElement>("#stage [data-node^='figure/']")].map(
    ({ dataset }) => dataset.node?.split("/") ?? [],
  );
  const entries = ids
    .filter(([, name]) => name === ids[0]?.[1])
    .map(([, name, model]) => (model === "0" ? `${name}` : `${name}:${model}`));
  return entries.length > 0 ? [...new Set(entries)].slice(0, MOST_FIGURES) : null;
}
