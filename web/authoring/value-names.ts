// Where a step uses the names of its values.
import { LIVE_TOKEN } from "../course/dialect.ts";
import type { Step } from "./lesson.ts";

/** The e of 1e3 is no name. */
const NAME = /(?<![\w.])[A-Za-z_]\w*/g;

export const namesIn = (formula: string): string[] => formula.match(NAME) ?? [];

/** In the step's formulas, conditions and texts too. The values keep their order. */
export function renameValue(step: Step, from: string, to: string): void {
  const { task, values } = step;
  const isEarlierSelf = (name: string) => name === `${from}_before` && !Object.hasOwn(values, name);
  const renamed = (name: string) =>
    name === from ? to : isEarlierSelf(name) ? `${to}_before` : name;
  const inFormula = (formula: string) => formula.replace(NAME, renamed);
  const inText = (text: string) => text.replace(new RegExp(LIVE_TOKEN, "gu"), inFormula);

  step.values = Object.fromEntries(
    Object.entries(values).map(([name, definition]) => [
      renamed(name),
      typeof definition === "string" ? inFormula(definition) : definition,
    ]),
  );
  step.claims = step.claims.map(inFormula);
  for (const key of ["text", "after"] as const) step[key] = inText(step[key]);
  for (const key of ["question", "hint", "explanation"] as const) task[key] = inText(task[key]);
  for (const key of ["answer", "until"] as const) task[key] = inFormula(task[key]);
  if (Array.isArray(task.conceal)) task.conceal = task.conceal.map(renamed);
  for (const choice of task.choices) {
    choice.text = inText(choice.text);
    choice.when = inFormula(choice.when);
    choice.feedback = inText(choice.feedback);
  }
  for (const slip of task.slips) {
    slip.formula = inFormula(slip.formula);
    slip.feedback = inText(slip.feedback);
  }
}
