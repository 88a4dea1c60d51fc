// The lesson that is being written. Its keys are those of docs/instructors/lessons.md.
import { newKey } from "../editor/dom.ts";

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
/** By paths such as "models/0/l2". */
export type Settings = Record<string, Json>;

export interface Experiment extends Record<string, Json> {
  view: { show: string[] | null; controls: string[] | null };
}

/** A formula, or where the lab finds the number. */
export type Definition =
  | string
  | { setting: string }
  | { report: string }
  | { figure: string; model?: number; fact?: string; row?: Place; column?: Place };
export type Place = string | number;

export const TASK_KINDS = {
  number: "Number",
  choice: "Choice",
  goal: "Goal",
  predict: "Prediction",
  text: "Written answer",
};
export type TaskKind = keyof typeof TASK_KINDS;

export interface Choice {
  text: string;
  right: boolean;
  when: string;
  feedback: string;
}

export interface Slip {
  /** Of a number a formula, and of a goal a condition. */
  formula: string;
  feedback: string;
}

/** It has the parts of every kind, so that trying another kind loses nothing. */
export interface Task {
  kind: TaskKind | "";
  question: string;
  points: number;
  hint: string;
  explanation: string;
  /** By default the step's controls. */
  free?: string[];
  conceal: boolean | string[];
  answer: string;
  within?: number;
  slips: Slip[];
  choices: Choice[];
  multiple: boolean;
  /** The file's `then`. An object with that key could be taken for a promise. */
  change: Settings;
  until: string;
  solution: Settings;
}

/** The `files` of an experiment. As a Blob, they are not copied at each keystroke. */
export interface Carried {
  digest: string;
  json: Blob;
}

export interface Step {
  key: string;
  /** While it is empty, it follows the title. */
  id: string;
  title: string;
  text: string;
  after: string;
  code: string;
  experiment: Experiment;
  carried?: Carried;
  values: Record<string, Definition>;
  claims: string[];
  task: Task;
}

export interface Lesson {
  /** Of the draft as the browser keeps it. */
  version: 1;
  key: string;
  /** While it is empty, it follows the title. */
  id: string;
  title: string;
  summary: string;
  graded: boolean;
  personal: boolean;
  introduction: string;
  terms: Record<string, string>;
  steps: Step[];
  /** The ids that a personal lesson is checked with, one on each line. */
  students: string;
}

export const MOST_STEPS = 200;

export const newChoice = (text = "", when = ""): Choice => ({
  text,
  right: false,
  when,
  feedback: "",
});

export const newTask = (): Task => ({
  kind: "",
  question: "",
  points: 1,
  hint: "",
  explanation: "",
  conceal: true,
  answer: "",
  slips: [],
  choices: [newChoice(), newChoice()],
  multiple: false,
  change: {},
  until: "",
  solution: {},
});

export const newLesson = (): Lesson => ({
  version: 1,
  key: newKey(),
  id: "",
  title: "",
  summary: "",
  graded: true,
  personal: true,
  introduction: "",
  terms: {},
  steps: [],
  students: "s1\ns2\ns3\ns4\ns5",
});

function carriedOf(files: Json): Carried {
  const text = JSON.stringify(files);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return { digest: `${text.length} ${hash}`, json: new Blob([text]) };
}

export function partedFromFiles(whole: Experiment): Pick<Step, "experiment" | "carried"> {
  const { files, ...experiment } = whole;
  return { experiment, carried: files ? carriedOf(files) : undefined };
}

export async function withFiles({ experiment, carried }: Step): Promise<Experiment> {
  return carried ? { ...experiment, files: JSON.parse(await carried.json.text()) } : experiment;
}

export const newStep = (whole: Experiment): Step => ({
  key: newKey(),
  id: "",
  title: "",
  text: "",
  after: "",
  code: "",
  ...partedFromFiles(whole),
  values: {},
  claims: [],
  task: newTask(),
});

/** A room without data has none. */
export const modelsOf = (experiment: Experiment) => (experiment.models ?? []) as Settings[];

const MODEL_FEATURES = /^models\/(\d+)\/(features\/.*)/;

/** Undefined if the path leads nowhere, as the id of a button does. */
export function settingAt(experiment: Experiment, path: string): Json | undefined {
  let found: Json | undefined = experiment;
  for (const key of path.split("/")) found = (found as Settings | null | undefined)?.[key];
  const shared = MODEL_FEATURES.exec(path)?.[2];
  return found === undefined && shared ? settingAt(experiment, shared) : found;
}

/** A model shares the experiment's features until it has its own, which a path to them needs. */
export function makeReachable(experiment: Experiment, path: string): void {
  const model = modelsOf(experiment)[Number(MODEL_FEATURES.exec(path)?.[1])];
  if (model) model.features ??= { ...(experiment.features as Settings) };
}

/** The settings that a student's own choice counts for. */
export const freePaths = ({ task, experiment }: Step): string[] =>
  task.free ??
  (experiment.view.controls ?? []).filter((path) => settingAt(experiment, path) !== undefined);

export const titleOf = ({ title }: Lesson): string => title.trim() || "Untitled lesson";
export const stepTitle = ({ title }: Step, index: number): string =>
  title.trim() || `Step ${index + 1}`;

export const slug = (title: string, joint = "-"): string =>
  (
    title
      .normalize("NFKD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? []
  )
    .slice(0, 5)
    .join(joint);

export function unusedName(wanted: string, taken: string[], joint: string): string {
  let name = wanted;
  for (let number = 2; taken.includes(name); number++) name = `${wanted}${joint}${number}`;
  return name;
}

/** Answers are filed under the ids, so they stop following the titles once a file is made. */
export function withIds(lesson: Lesson): Lesson {
  const taken = lesson.steps.map(({ id }) => id);
  const steps = lesson.steps.map((step, i) => {
    taken[i] ||= unusedName(slug(step.title) || `step-${i + 1}`, taken, "-");
    return { ...step, id: taken[i] };
  });
  // Two instructors may both write a "Week 3" for the same student.
  const id = lesson.id || `${slug(lesson.title) || "lesson"}-${lesson.key.slice(0, 4)}`;
  return { ...lesson, id, steps };
}

/** `lesson` with the ids that it lacks and that `settled`, another state of it, has. */
export function withIdsOf(settled: Lesson, lesson: Lesson): Lesson {
  if (lesson.key !== settled.key) return lesson;
  const ids = new Map(settled.steps.map(({ key, id }) => [key, id]));
  const steps = lesson.steps.map((step) => ({ ...step, id: step.id || (ids.get(step.key) ?? "") }));
  return { ...lesson, id: lesson.id || settled.id, steps };
}

/** Another lesson with the same content, whose answers are filed apart. */
export const asNewLesson = (lesson: Lesson): Lesson => ({ ...lesson, key: newKey(), id: "" });

export function studentsOf({ personal, students }: Lesson): string[] {
  const ids = new Set(students.split(/[\n,;]/).map((id) => id.trim()));
  ids.delete("");
  return !personal ? [""] : ids.size > 0 ? [...ids] : ["s1"];
}
