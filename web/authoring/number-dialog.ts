// Asks what a number that was clicked is to become.
import { button, el, labelled, newKey } from "../editor/dom.ts";
import { quiet } from "./fields.ts";
import { tokensIn } from "./gaps.ts";
import { makeReachable, newChoice, type Step, slug, unusedName } from "./lesson.ts";
import type { Pointed } from "./numbers.ts";
import { namesIn } from "./value-names.ts";

const FUNCTIONS = "ln log exp sqrt abs sin cos tanh pi and".split(" ");

export type Use = "answer" | "goal" | "predict" | "text" | "formula";

const USES: Record<Use, [button: string, help: string]> = {
  answer: ["Make it the answer", "Students work it out, and the figures hide it."],
  goal: ["Make it a goal", "Students change the free controls until it is high or low enough."],
  predict: ["Ask for a prediction", "Students say whether it will rise or fall."],
  text: ["Show it in the text", "Each student reads the number of their own figure."],
  formula: ["Keep it for a formula", "For an answer or a condition that you work out from it."],
};

/** Empty if a new value can have this name. */
export function faultInName(name: string, step: Step): string {
  if (!/^[A-Za-z]\w*$/.test(name))
    return "Begin with a letter, and use only letters, digits and _.";
  if (FUNCTIONS.includes(name)) return `"${name}" has a meaning in formulas. Choose another name.`;
  return Object.hasOwn(step.values, name) ? `This step already has a value "${name}".` : "";
}

function suggestedName({ nameFrom }: Pointed, step: Step): string {
  const name = slug(nameFrom, "_")
    .replace(/^(?![a-z])/, "n_")
    .replace(/_$/, "");
  return unusedName(name, [...Object.keys(step.values), ...FUNCTIONS], "_");
}

/** Gives the step the value, and shapes its task around it. */
export function applyUse(step: Step, use: Use, name: string, number: Pointed): void {
  const { task } = step;
  const { definition } = number;
  step.values[name] = definition;
  if (typeof definition === "object" && "setting" in definition)
    makeReachable(step.experiment, definition.setting);
  if (use === "answer") Object.assign(task, { kind: "number", answer: name });
  if (use === "answer" && Array.isArray(task.conceal)) task.conceal = true;
  if (use === "goal") Object.assign(task, { kind: "goal", until: `${name} >= ` });
  // The ticked figures may lack the number, and a graded goal never says whether it is reached.
  if (use === "goal" && !tokensIn(step.text).flatMap(namesIn).includes(name))
    step.text = `${step.text}\n\n${number.label}: @${name}`.trimStart();
  if (use !== "predict") return;
  task.kind = "predict";
  task.choices = [
    newChoice("It rises", `${name} > ${name}_before`),
    newChoice("It stays the same", `${name} = ${name}_before`),
    newChoice("It falls", `${name} < ${name}_before`),
  ];
}

export function askForUse(
  parent: HTMLElement,
  step: Step,
  number: Pointed,
  onChosen: (use: Use, name: string) => void,
): void {
  const known = Object.keys(step.values).find(
    (name) => JSON.stringify(step.values[name]) === JSON.stringify(number.definition),
  );
  const name = el("input", {
    value: known ?? suggestedName(number, step),
    readOnly: known !== undefined,
    autocomplete: "off",
  });
  const fault = el("p", { className: "fault", role: "alert" });
  const choose = (use: Use): void => {
    fault.textContent = known ? "" : faultInName(name.value.trim(), step);
    if (fault.textContent) {
      name.focus();
      return;
    }
    dialog.close();
    onChosen(use, name.value.trim());
  };
  const offers = (Object.keys(USES) as Use[]).flatMap((use) => [
    button(USES[use][0], () => choose(use), use === "answer" ? "primary" : undefined),
    quiet(USES[use][1]),
  ]);
  const heading = el("h2", { id: newKey() }, `${number.label}: ${number.shown}`);
  const dialog: HTMLDialogElement = el(
    "dialog",
    { className: "card", onclose: () => dialog.remove() },
    heading,
    el("div", { className: "offers" }, ...offers),
    labelled("Its name in formulas and in the text", name),
    fault,
    button("Cancel", () => dialog.close(), "link"),
  );
  dialog.setAttribute("aria-labelledby", heading.id);
  parent.append(dialog);
  dialog.showModal();
}
