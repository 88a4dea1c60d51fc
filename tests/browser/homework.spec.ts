// An instructor's whole path, through the screens alone. With PICTURES=1 it also takes the pictures
// of docs/instructors/homework.md, which are kept small with pngquant.
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { box, drop, openEditor, press, saved, stepCard, verdictOf } from "./editor.ts";
import { button, expect, test, typeInto } from "./lab.ts";

/** Made up: two kinds that overlap. */
const SEEDS = [
  "length,width,kind",
  ...Array.from({ length: 120 }, (_, n) => {
    const shift = n % 2;
    const [length, width] = [5 + shift + Math.sin(n * n), 3 + 0.6 * shift + Math.cos(7 * n)];
    return `${length.toFixed(2)},${width.toFixed(2)},${shift ? "rye" : "wheat"}`;
  }),
].join("\n");

async function illustrate(name: string, subject: Page | Locator) {
  if (process.env.PICTURES)
    await subject.screenshot({ path: `docs/instructors/pictures/${name}.png` });
}

async function addStep(page: Page, number: number, title: string): Promise<Locator> {
  if (number > 1) await press(page, "Add a step");
  await press(page, "Add this view as a step");
  const step = stepCard(page, number);
  await box(step, "Step title").fill(title);
  return step;
}

async function useNumber(step: Locator, number: string, use: string) {
  await press(step.getByRole("group", { name: "Results of the models" }), new RegExp(`^${number}`));
  await press(step.getByRole("dialog"), use);
}

async function writeHomework(page: Page) {
  await openEditor(page);
  await press(page, "New lesson");
  await box(page, "Lesson title").fill("Seeds");
  await drop(page, { "seeds.csv": SEEDS });
  await expect(button(page, "Use this data")).toHaveAttribute("aria-disabled", "false");
  await press(page, "Use this data");
  await press(page, "Evaluate");
  await expect(page.getByRole("row", { name: /^Accuracy/ })).toBeAttached();
  await illustrate("add-step", page);

  let step = await addStep(page, 1, "Error rate");
  await box(step, "Text").fill("The error rate is $\\frac{\\text{mistakes}}{N}$.");
  await expect(step.locator(".preview math mfrac")).toBeVisible();
  await step
    .getByRole("checkbox", { name: /^Show / })
    .first()
    .uncheck();
  await step.getByLabel("Show Confusion").check();
  await useNumber(step, "Test accuracy of Naive Bayes", "Make it the answer");
  await box(step, "Question").fill("What is the error rate on the test seeds?");
  await box(step, "Answer").fill("1 - test_accuracy");
  await step.getByLabel("Tolerance").fill("0.002");
  await step.getByRole("spinbutton", { name: "Points" }).fill("2");
  await expect(verdictOf(page, 1)).toHaveText(
    /^Passes\. The answer is 0\.\d+ for s1, .* for s5\.$/,
  );
  await step
    .getByRole("heading")
    .first()
    .evaluate((top) => top.scrollIntoView());
  await illustrate("step", page);

  step = await addStep(page, 2, "Shape");
  await step.getByLabel("Task", { exact: true }).selectOption("Choice");
  await box(step, "Question").fill("What does the penalty $\\lambda$ do to the weights?");
  await box(step, "Choice 1").fill("Grows them");
  await box(step, "Choice 2").fill("Shrinks them");
  await expect(verdictOf(page, 2)).toContainText("Tick the right choice");
  await step.getByLabel("Choice 2 is right", { exact: true }).check();

  step = await addStep(page, 3, "Curves");
  await useNumber(step, "Training log loss of Logistic", "Ask for a prediction");
  await box(step, "Question").fill("What does the training loss do with cubic features?");
  await step.getByLabel("Setting", { exact: true }).selectOption("models/1/features/degree");
  await press(step, "Change this setting");
  await page.keyboard.type("3");

  step = await addStep(page, 4, "Underfit");
  await step.getByRole("checkbox", { name: "L2 penalty" }).check();
  await useNumber(step, "Training log loss of Logistic", "Make it a goal");
  await expect(step.locator(".preview").first()).toHaveText(/^Training log loss.*: 0\.\d+\s*$/);
  await box(step, "Question").fill("Raise the training loss of logistic regression to 0.66.");
  await box(step, "The goal is reached when").fill("training_log_loss >= 0.66");
  await step.getByRole("textbox", { name: "L2 penalty" }).fill("0.001");
  await expect(verdictOf(page, 4)).toContainText("The solution does not meet the goal.");
  await expect(page.getByText("cannot be handed out until step 4 passes")).toBeVisible();
  await expect(button(page, "One HTML file")).toBeDisabled();
  await step.getByRole("textbox", { name: "L2 penalty" }).fill("10");

  step = await addStep(page, 5, "Why");
  await step.getByLabel("Task", { exact: true }).selectOption("Written answer");
  await box(step, "Question").fill("Why is a low training loss no proof of a good model?");
  await step.getByRole("spinbutton", { name: "Points" }).fill("3");
  await expect(button(page, "One HTML file")).toBeEnabled();
  await illustrate("hand-out", page.locator(".card:has(.copy)"));
}

/** A student who is `careful` gets the four marked tasks right. Any other gets only the choice. */
async function answer(page: Page, id: string, careful: boolean, words: string) {
  await expect(page.getByText("Your id picks your own data")).toBeVisible();
  await box(page, "Your student id").fill(id);
  await page.keyboard.press("Enter");
  const task = (title: string) => page.locator("section", { hasText: title }).locator(".task");
  const submit = async (title: string, name = "Submit") => {
    await press(task(title), name);
    await expect(task(title).getByText("Your answer is recorded.")).toBeVisible();
  };

  await expect(button(page, `Not "${id}"?`)).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await press(page, "Table");
  const cells = page.locator("#stage tbody td");
  await expect(cells).toHaveCount(4);
  const [a, b, c, d] = (await cells.allTextContents()).map(Number);
  await press(page, "Table");
  await box(page, "Your answer")
    .first()
    .fill(`${careful ? b + c : a + d}/${a + b + c + d}`);
  await submit("Error rate");
  await page.getByLabel("Shrinks them").check();
  await submit("Shape");
  await page.getByLabel(careful ? "It falls" : "It rises").check();
  await submit("Curves", "Find out");
  await task("Underfit").getByRole("button", { name: "Submit" }).focus();
  await page.getByRole("slider", { name: "L2 penalty" }).waitFor({ state: "attached" });
  if (careful) await typeInto(page, "L2 penalty", "10");
  await submit("Underfit");
  await page.locator("textarea").fill(words);
  await expect(page.getByText("Every task has an answer.")).toBeVisible();
  const handIn = await saved(page, "Save the hand-in");
  await press(page, "Clear my id and answers");
  await press(page, "Clear them");
  return strToU8(handIn.text());
}

test("a homework on a dropped table is written, handed out, answered and graded", async ({
  page,
  browser,
}) => {
  await writeHomework(page);
  const handedOut = await saved(page, "One HTML file");
  expect(handedOut.name).toBe("seeds-students.html");

  const student = await browser.newPage();
  await student.goto(pathToFileURL(handedOut.path).href);
  const handIns = {
    "ada.json": await answer(student, "ada", true, "It is tested on what it has memorised."),
    "ben.json": await answer(student, "ben", true, "It is a proof."),
    "cy.json": await answer(student, "cy", false, "New seeds may differ."),
  };
  await student.close();

  await press(page, "Grade a class with it");
  await expect(page.getByRole("heading", { name: "Grade a class" })).toBeVisible();
  await drop(page, { "submissions.zip": zipSync(handIns) });
  await press(page, "Written answers");
  for (const [words, points] of [
    ["memorised", "3"],
    ["It is a proof.", "0"],
    ["may differ", "2"],
  ]) {
    await expect(page.getByText(words)).toBeVisible();
    await page.getByLabel("Points", { exact: true }).filter({ visible: true }).fill(points);
    await page.keyboard.press("Enter");
  }
  await expect(page.getByText("3 of 3 marked")).toBeVisible();
  await press(page, "Export");
  await expect(page.getByRole("heading", { name: "Before you export" })).toHaveCount(0);
  const gradebook = (await saved(page, "Canvas gradebook")).text();
  expect(gradebook.trim().split(/\r?\n/).slice(1)).toEqual([
    "Points Possible,,,,,8",
    "ada,,ada,ada,,8",
    "ben,,ben,ben,,5",
    "cy,,cy,cy,,3",
  ]);
});
