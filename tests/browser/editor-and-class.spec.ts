// Where the lesson editor meets the students' copy and grading.
import { box, drop, openEditor, press, saved, stepCard, verdictOf } from "./editor.ts";
import { handIn, lessonText } from "./graded-class.ts";
import { boxOf, button, expect, test } from "./lab.ts";

const STAGED = {
  data: { source: "moons", train: 40, test: 40 },
  models: [{ kind: "knn", k: 7 }],
  view: { room: "boundaries", show: ["map"], controls: ["models/0/k"] },
};
const QUIZ = lessonText("Week 3", {
  Errors: {
    experiment: STAGED,
    values: { right: { report: "models/0/test/accuracy" }, wrong: "1 - right", right_now: "2" },
    task: { kind: "number", question: "Of @right_now?", answer: "wrong", conceal: true },
  },
  Pick: {
    task: { kind: "choice", question: "?", choices: [{ text: "A", right: true }, { text: "B" }] },
  },
});

test("a step that gives another's answer away is named, and hides it on request", async ({
  page,
}) => {
  await openEditor(page);
  await drop(page, { "week.md": QUIZ });
  const step = stepCard(page, 1);
  await expect(step.getByText("Step 2 may show the number")).toBeVisible();
  await press(step, "Hide it there too");
  await expect(page.locator(".caution:visible")).toHaveCount(0);

  await step.getByText("Edit this step").click();
  for (const [from, to] of [
    ["right", "wrong"],
    ["right", "share"],
    ["right_now", "two"],
  ]) {
    await box(step, `Name of ${from}`).fill(to);
    await page.keyboard.press("Enter");
    if (to === "wrong") await expect(step.getByText('already has a value "wrong"')).toBeVisible();
    else await expect(box(step, `Name of ${to}`)).toBeFocused();
  }
  await expect(box(step, "Formula of wrong")).toHaveValue("1 - share");
  await expect(box(step, "Question")).toHaveValue("Of @two?");
  await expect(verdictOf(page, 1)).toContainText("Passes.");

  await press(page, "Preview as this student");
  await page.getByRole("radio", { name: "A" }).check();
  await expect(page.getByText("Section 2 of 2")).toBeVisible();
  await expect(page.getByText("Your answer is recorded.")).toBeVisible();
  // A browser may scroll to a focused task so that the section before is the one being read.
  await page.getByRole("heading", { name: "Pick" }).evaluate(async (heading) => {
    heading.scrollIntoView();
    await new Promise(requestAnimationFrame);
    heading.closest("section")?.querySelector<HTMLElement>("input:not(:focus)")?.focus();
    scrollTo(0, 0);
    await new Promise(requestAnimationFrame);
  });
  await page.keyboard.press("Space");
  await expect(page.locator(".choice:has(:checked)")).toHaveText("B");
  await expect(page.getByText("Section 2 of 2")).toBeVisible();
  await expect(page.locator("#stage").getByText("?", { exact: true })).toBeAttached();
  const [table, dock] = [button(page, "Table"), page.getByLabel("Lesson editor", { exact: true })];
  const { y, height } = await boxOf(table);
  expect(y + height).toBeLessThanOrEqual((await boxOf(dock)).y);
});

test("grading notices a key that was corrected in the editor, and a copy is a new lesson", async ({
  page,
}) => {
  await openEditor(page);
  await drop(page, { "week.md": QUIZ });
  await expect(verdictOf(page, 2)).toContainText("Passes.");
  const handed = { "s1.json": handIn("s1", { pick: { answer: "1", ...STAGED } }) };
  await drop(page, handed);
  await expect(page.getByText("It is a hand-in. Press “Grade a class with it”")).toBeVisible();
  await press(page, "Grade a class with it");
  await expect(page.getByText("There are no hand-ins to grade yet.")).toBeVisible();
  await drop(page, handed);
  const total = page.getByRole("table", { name: "The class" }).locator(".total");
  const offer = button(page, "Grade with the editor's version");
  await expect(total).toHaveText("0");
  await expect(offer).toHaveCount(0);

  await press(page, "Back to the lab");
  await press(page, "Back to the editor");
  await stepCard(page, 2).getByText("Edit this step").click();
  await page.getByLabel("Choice 2 is right", { exact: true }).check();
  await press(page, "Back to the lab");
  await page.evaluate("location.hash = 'course'");
  await press(page, "Grade a class");
  await offer.click();
  await expect(total).toHaveText("1");
  await expect(offer).toHaveCount(0);

  await press(page, "Back to the lab");
  await press(page, "Back to the editor");
  await press(page, "Start another");
  await press(page, "Copy this lesson");
  await box(page, "Lesson title").fill("Week 4");
  const idOfCopy = async () =>
    /"id": "(.*?)"/.exec((await saved(page, "Save my copy")).text())?.[1];
  const id = await idOfCopy();
  expect(id).toMatch(/^week-4-/);
  await press(page, "Undo");
  await expect(page.getByText(`Answers are still filed under "${id}".`)).toBeVisible();
  expect(await idOfCopy()).toBe(id);
});
