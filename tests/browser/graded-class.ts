// A made-up class for the tests and the benchmark of grading.
import type { Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";

export const upload = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

export const zipOf = (name: string, files: Record<string, string>) =>
  upload(
    name,
    zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))),
  );

/** `steps` are the blocks of its steps, by their titles. */
export function lessonText(title: string, steps: Record<string, object>): string {
  const block = (kind: string, json: object) => `\`\`\`${kind}\n${JSON.stringify(json)}\n\`\`\`\n`;
  const head = block("lesson", { version: 2, id: "week", graded: true, personal: true });
  const parts = Object.entries(steps).map(([name, step]) => `## ${name}\n\n${block("step", step)}`);
  return [`# ${title}\n\n${head}`, ...parts].join("\n");
}

/** An answer is what was typed, or the experiment that was submitted, with any `answer` in it. */
export function handIn(student: string, given: Record<string, string | object>): string {
  const answers = Object.entries(given).map(([step, entry]) => {
    if (typeof entry === "string") return [step, { answer: entry }];
    const { answer = "", ...settings } = entry as { answer?: string };
    return [step, { answer, experiment: { version: 2, ...settings } }];
  });
  const head = { format: "posterior-hand-in", version: 1, lesson: "week", student };
  return JSON.stringify({ ...head, answers: Object.fromEntries(answers) });
}

export async function openGrading(page: Page, address = "/"): Promise<void> {
  await page.goto(`${address}#course`);
  await page.getByRole("button", { name: "Grade a class" }).click();
}

export async function addFiles(page: Page, ...files: ReturnType<typeof upload>[]): Promise<void> {
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Add files" }).click();
  await (await choosing).setFiles(files);
}
