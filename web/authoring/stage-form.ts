// What students see beside a step: which figures, and which controls they may change.
import { type Child, el } from "../editor/dom.ts";
import { type Fields, group, quiet } from "./fields.ts";
import { makeReachable, type Step, settingAt } from "./lesson.ts";
import { figureName, figureParts, numberButton, type Point, resultsTable } from "./numbers.ts";
import type { ControlView, StepView } from "./questions.ts";

/** As src/engine/stage.cpp has them. */
export const MOST_FIGURES = 6;

function toggled(list: string[] | null | undefined, entry: string, on: boolean): string[] {
  const others = (list ?? []).filter((other) => other !== entry);
  return on ? [...others, entry] : others;
}

function setOnStage(step: Step, key: "show" | "controls", entry: string, on: boolean): void {
  const list = toggled(step.experiment.view[key], entry, on);
  makeReachable(step.experiment, entry);
  step.experiment.view[key] = list.length > 0 ? list : null;
  if (key === "controls" && step.task.free && settingAt(step.experiment, entry) !== undefined)
    step.task.free = toggled(step.task.free, entry, on);
}

/** Those that the room offers, and any others that the lesson's file names. */
export function controlsOf(step: Step, view: StepView | undefined): ControlView[] {
  const { task, experiment } = step;
  const named = [
    ...(experiment.view.controls ?? []),
    ...(task.free ?? []),
    ...Object.keys(task.change),
  ];
  const offered = view?.controls ?? [];
  const others = [...new Set(named)].filter((entry) => !offered.some((c) => c.entry === entry));
  return [...offered, ...others.map((entry) => ({ entry, label: entry, choices: {} }))];
}

/** The words before a colon: a model's name, or "Button". */
const ownerOf = ({ label }: ControlView): string => /^.*?(?=: )/.exec(label)?.[0] ?? "";

function controlChip(fields: Fields<Step>, control: ControlView, point: Point): HTMLElement {
  const { entry, label, choices } = control;
  const value = settingAt(fields.get().experiment, entry);
  const tick = fields.tick(
    label.slice(ownerOf(control).length).replace(/^: /, ""),
    ({ experiment }) => experiment.view.controls?.includes(entry) ?? false,
    (step, on) => setOnStage(step, "controls", entry, on),
  );
  const chip = el("div", { className: "chip" }, tick);
  if (typeof value === "string") chip.append(quiet(choices[value] ?? value));
  if (typeof value !== "number") return chip;
  const nameFrom = entry.slice(entry.lastIndexOf("/") + 1);
  chip.append(
    numberButton({ definition: { setting: entry }, label, nameFrom, shown: String(value) }, point),
  );
  return chip;
}

function controlGroups(fields: Fields<Step>, view: StepView, point: Point): HTMLElement[] {
  const groups = new Map<string, HTMLElement[]>();
  for (const control of controlsOf(fields.get(), view)) {
    const title = ownerOf(control).replace(/^Button$/, "Buttons") || "Settings";
    groups.set(title, [...(groups.get(title) ?? []), controlChip(fields, control, point)]);
  }
  return [...groups].map(([title, chips]) =>
    group(title, el("div", { className: "row" }, ...chips)),
  );
}

export function stageForm(
  fields: Fields<Step>,
  view: StepView,
  student: string,
  point: Point,
): Child[] {
  const figures = view.figures.map((figure) => {
    const tick = fields.tick(
      `Show ${figureName(figure)}`,
      ({ experiment }) => experiment.view.show?.includes(figure.entry) ?? false,
      (step, on) => setOnStage(step, "show", figure.entry, on),
    );
    return el("div", { className: "step-figure" }, tick, ...figureParts(view, figure, point));
  });
  return [
    el("h3", {}, "Figures"),
    fields.words("p", "quiet", ({ experiment }) =>
      experiment.view.show
        ? "Students see the figures that are ticked. Click a number to use it."
        : "No figure is ticked, so students see the whole room. Click a number to use it.",
    ),
    student !== "" &&
      quiet(`These numbers are for the id "${student}". Each student has their own.`),
    el("div", { className: "step-figures" }, ...figures),
    view.models.length > 0 && resultsTable(view, point),
    el("h3", {}, "Controls that students may change"),
    ...controlGroups(fields, view, point),
  ];
}
