// A number is hidden only in its own step. This finds the other steps that may show it.
import { tokensIn } from "./gaps.ts";
import { type Definition, type Lesson, modelsOf, type Step, unusedName } from "./lesson.ts";
import { namesIn } from "./value-names.ts";

/** A number that a figure or a model gives. */
type Result = Exclude<Definition, string | { setting: string }>;

export interface Giveaway {
  /** The position of the step that shows it. */
  index: number;
  name: string;
  result: Result;
  /** Its text shows the number, which hiding it in the figures would not mend. */
  inText: boolean;
}

/** The figures that list models' scores. */
const SCORES = /^(scores|measures|loss|curves|choice)(:|$)/;

const isResult = (definition?: Definition): definition is Result =>
  typeof definition === "object" && definition !== null && !("setting" in definition);
const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const namesInText = ({ text, after, task }: Step): string[] =>
  tokensIn(text, after, task.question).flatMap(namesIn);

/** As read_task() in src/documents/lessons/lesson.cpp finds them. */
function hiddenNames(step: Step): string[] {
  const { kind, conceal, answer } = step.task;
  if (Array.isArray(conceal)) return kind ? conceal : [];
  if (!conceal || kind !== "number") return [];
  const given = namesInText(step);
  const wanted = new Set(namesIn(answer).filter((name) => !given.includes(name)));
  for (const [name, definition] of Object.entries(step.values).reverse()) {
    if (!wanted.has(name) || typeof definition !== "string") continue;
    for (const source of namesIn(definition)) if (!given.includes(source)) wanted.add(source);
  }
  return [...wanted].filter((name) => isResult(step.values[name]));
}

/** Every step is compared with every other at each keystroke, and a draft never changes in place. */
function remembered<Owner extends object, T>(
  memory: WeakMap<Owner, Map<string, T>>,
  owner: Owner,
  key: string,
  make: () => T,
): T {
  const known = memory.get(owner) ?? new Map<string, T>();
  memory.set(owner, known);
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as T;
}

const sources = new WeakMap<Step, Map<string, string>>();

/** What the result is computed from, as a text to compare. */
function sourceOf(step: Step, result: Result): string {
  const part = "figure" in result ? "figure" : String(result.report).split("/", 2).join("/");
  return remembered(sources, step, part, () => JSON.stringify(settingsBehind(step, part)));
}

/** Of a figure, or of a part of the report such as "models/0". */
function settingsBehind({ experiment, carried }: Step, part: string): unknown {
  const { view, models: _models, features, ...rest } = experiment;
  const models = modelsOf(experiment).map((model) => ({
    ...model,
    features: model.features ?? features,
  }));
  if (part === "figure")
    return [carried?.digest, rest, models, { ...view, tab: null, show: null, controls: null }];
  const [list, position] = part.split("/");
  return [carried?.digest, rest, list === "models" ? models[Number(position)] : models];
}

function figuresMayShow(step: Step, result: Result): boolean {
  const hidden = hiddenNames(step)
    .map((name) => step.values[name])
    .filter(isResult);
  if (hidden.some((each) => "report" in each || same(each, result))) return false;
  const { show } = step.experiment.view;
  if ("figure" in result) {
    const entry = result.model ? `${result.figure}:${result.model}` : result.figure;
    return !show || show.includes(entry);
  }
  // Any hidden number takes the headlines away, and then only a table of scores has it.
  return hidden.length === 0 || !show || show.some((entry) => SCORES.test(entry));
}

function findGiveaways(step: Step, steps: Step[]): Giveaway[] {
  return hiddenNames(step).flatMap((name) => {
    const result = step.values[name];
    if (!isResult(result)) return [];
    return steps.flatMap((other, index) => {
      if (other.key === step.key || sourceOf(other, result) !== sourceOf(step, result)) return [];
      const hidden = hiddenNames(other);
      const inText = namesInText(other).some(
        (shown) => !hidden.includes(shown) && same(other.values[shown], result),
      );
      return inText || figuresMayShow(other, result) ? [{ index, name, result, inText }] : [];
    });
  });
}

const foundIn = new WeakMap<Lesson, Map<string, Giveaway[]>>();

/** The steps that may show what this step's task hides. Only a graded lesson keeps it hidden. */
export function giveawaysOf(step: Step, lesson: Lesson): Giveaway[] {
  if (!lesson.graded || step.task.kind !== "number") return [];
  return remembered(foundIn, lesson, step.key, () => findGiveaways(step, lesson.steps));
}

/** What a step hides is a part of its task. */
export const canBeHidden = ({ index, inText }: Giveaway, { steps }: Lesson): boolean =>
  !inText && steps[index]?.task.kind !== "";

export function hideGiveaway({ index, name, result }: Giveaway, { steps }: Lesson): void {
  const step = steps[index] as Step;
  const names = Object.keys(step.values);
  const there =
    names.find((each) => same(step.values[each], result)) ?? unusedName(name, names, "_");
  step.task.conceal = [...new Set([...hiddenNames(step), there])];
  step.values[there] = result;
}
