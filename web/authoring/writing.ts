// Writes a lesson as the Markdown of docs/instructors/lessons.md.
import {
  freePaths,
  type Json,
  type Lesson,
  type Settings,
  type Step,
  slug,
  stepTitle,
  titleOf,
  withFiles,
} from "./lesson.ts";

const LINE = 100;
type Block = Record<string, unknown>;

const isObject = (value: unknown): value is Settings =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const holdsObject = (value: unknown): boolean =>
  isObject(value) || (Array.isArray(value) && value.some(holdsObject));

/** Without the keys that say nothing. */
function stated(block: Block): Block {
  const isEmpty = (value: unknown) =>
    typeof value === "object" && value !== null && Object.keys(value).length === 0;
  return Object.fromEntries(
    Object.entries(block).filter(([, value]) => value === 0 || (value && !isEmpty(value))),
  );
}

export function taskBlock(step: Step): Block | undefined {
  const { kind, question, points, hint, explanation, ...task } = step.task;
  if (!kind) return undefined;
  const choices = task.choices.map(({ text, right, when, feedback }) =>
    stated({ text, right, when: right ? "" : when.trim(), feedback }),
  );
  const slips = (key: string) =>
    task.slips.map(({ formula, feedback }) => ({ [key]: formula, feedback }));
  const free = freePaths(step);
  const solution = Object.entries(task.solution).filter(([path]) => free.includes(path));
  const own = {
    number: { answer: task.answer, within: task.within, slips: slips("answer") },
    choice: { choices, multiple: task.multiple },
    // biome-ignore lint/suspicious/noThenProperty: the format has this key, and it is no function
    predict: { then: task.change, choices },
    goal: { until: task.until, solution: Object.fromEntries(solution), slips: slips("when") },
    text: {},
  }[kind];
  const conceal = task.conceal === true ? kind === "number" : task.conceal;
  return {
    kind,
    question,
    ...stated({ points: points === 1 ? undefined : points, ...own, conceal, hint, explanation }),
    ...(task.free && { free }),
  };
}

/** All of a `step` block but its id and its experiment. */
export const stepBlock = (step: Step): Block =>
  stated({
    values: step.values,
    claims: step.claims.filter((claim) => claim.trim()),
    task: taskBlock(step),
    code: step.code,
  });

/** What `set` must hold to make one of the other. Undefined if they do not have the same keys. */
function changes(from: Json, to: Json, path = ""): Settings | undefined {
  if (JSON.stringify(from) === JSON.stringify(to)) return {};
  if (!holdsObject(from) && !holdsObject(to)) return { [path]: to };
  if (!holdsObject(from) || !holdsObject(to)) return undefined;
  const [before, after] = [from as Settings, to as Settings];
  if (Object.keys(before).join() !== Object.keys(after).join()) return undefined;
  const parts = Object.keys(after).map((key) =>
    changes(before[key] ?? null, after[key] ?? null, path ? `${path}/${key}` : key),
  );
  return parts.includes(undefined) ? undefined : Object.assign({}, ...parts);
}

async function experimentBlock(step: Step, before: Step | undefined, withData: boolean) {
  const sameFiles = before && before.carried?.digest === step.carried?.digest;
  const set = sameFiles ? changes(before.experiment, step.experiment) : undefined;
  // The lab renames a file whose name is taken, and a name in `set` would not follow it.
  const namesFile = Object.keys(set ?? {}).some((path) => /(path|images|labels)$/.test(path));
  if (set && !namesFile) return stated({ set });
  return { experiment: withData ? await withFiles(step) : step.experiment };
}

/** What fits on a line stays on one, which keeps the file short and its diffs small. */
function printed(value: unknown, indent = ""): string {
  if (!holdsObject(value))
    return Array.isArray(value)
      ? `[${value.map((item) => printed(item)).join(", ")}]`
      : JSON.stringify(value);
  const inner = `${indent}  `;
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const parts = Object.entries(value as Block).map(
    ([key, part]) => (open === "{" ? `${JSON.stringify(key)}: ` : "") + printed(part, inner),
  );
  if (parts.length === 0) return "{}";
  const line = `${open} ${parts.join(", ")} ${close}`;
  return inner.length + line.length <= LINE
    ? line
    : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

const fenced = (kind: string, block: Block): string => `\`\`\`${kind}\n${printed(block)}\n\`\`\``;

/** The same Markdown, in which no line begins a step or a block, and no example stays open. */
function contained(markdown: string): string {
  let fence = "";
  const lines = markdown.split(/\r?\n/).map((line) => {
    const bare = line.trim();
    const marks = /^[`~]*/.exec(bare)?.[0] ?? "";
    if (fence) {
      if (bare === marks && marks.startsWith(fence)) fence = "";
      return line;
    }
    if (marks.length >= 3) fence = marks;
    return line.replace(/^## /, " ## ").replace(/^(\s*```)(step|lesson)\s*$/, "$1 $2");
  });
  return [...lines, fence].join("\n").trimEnd();
}

/** The lesson must have its ids. Without `withData`, the data files are only named. */
export async function markdownOf(lesson: Lesson, withData = true): Promise<string> {
  const { id, summary, graded, personal, terms, steps } = lesson;
  const parts = [
    `# ${titleOf(lesson)}`,
    fenced("lesson", stated({ version: 2, id, summary, graded, personal, terms })),
    contained(lesson.introduction),
  ];
  for (const [i, step] of steps.entries()) {
    const experiment = await experimentBlock(step, steps[i - 1], withData);
    parts.push(
      `## ${stepTitle(step, i)}`,
      contained(step.text),
      fenced("step", { id: step.id, ...experiment, ...stepBlock(step) }),
      contained(step.after),
    );
  }
  return `${parts.filter(Boolean).join("\n\n")}\n`;
}

export const stemOf = (lesson: Lesson): string => slug(lesson.title) || "lesson";

/** The instructor's file. The lesson must have its ids. */
export async function ownCopy(lesson: Lesson, withData: boolean): Promise<File> {
  const name = `${stemOf(lesson)}-instructor.md`;
  return new File([await markdownOf(lesson, withData)], name, { type: "text/markdown" });
}
