// A chapter and the lesson editor, as a screen reader speaks them.
import { openEditor } from "./editor.ts";
import { expect, test } from "./lab.ts";
import { expectClearOutlines } from "./outlines.ts";
import { startScreenReader } from "./screen-reader.ts";

test("a chapter is heard: headings, formulas, a term, a task's verdict and a figure", async ({
  page,
}) => {
  await page.goto("/#chapter=likelihood");
  await expect(page.locator("#stage").getByRole("application").first()).toBeVisible();
  await expectClearOutlines(page);
  const reader = await startScreenReader(page);

  const opening = await reader.readUntil(/^group, Task: /);
  expect(opening.filter((phrase) => phrase.startsWith("heading"))).toEqual([
    "heading, 3. Likelihood, level 1",
    "heading, A model with one unknown number, level 2",
    "heading, Many flips make a product, level 2",
  ]);
  expect(opening.join(" ")).toContain("group, Formula math 0.6 × 0.6 × 0.4 = 0.144 end of math");
  expect(opening).toContainEqual(expect.stringMatching(/^term, .*probability/));
  expect(opening.at(-1)).toBe("group, Task: Many flips make a product");

  await reader.readUntil(/^textbox, Your answer/);
  await reader.act();
  // The reader's simulated click gives the box the focus, but no caret.
  await page.locator(":focus").fill("0.032");
  await page.keyboard.press("Enter");
  await expect.poll(reader.heard).toContain("assertive: Right.");

  await reader.readUntil(/^button, Go to the figure: Let the data choose/);
  await reader.act();
  await expect(page.getByRole("slider", { name: "Your guess" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const stage = await reader.readUntil(/^end of document/);
  expect(stage).toContainEqual(
    expect.stringMatching(/^figure, .*Likelihood.*The most likely θ is 0\.7\.$/),
  );
  expect(stage.join("\n")).not.toMatch(/heading, Predict|Guide/);
});

test("a step is added, edited and removed by ear", async ({ page }) => {
  await openEditor(page);
  const reader = await startScreenReader(page);
  const press = async (name: RegExp) => {
    await reader.readUntil(name);
    await reader.act();
  };
  const expectHeard = (phrase: RegExp) =>
    expect.poll(reader.heard).toContainEqual(expect.stringMatching(phrase));

  await press(/^button, New lesson/);
  await expectHeard(/^textbox, Lesson title/);
  await press(/^button, Add a step/);
  await expectHeard(/^button, Add this view as a step, Set a room up/);
  await reader.act();
  await expectHeard(/^polite: Added step 1\./);
  await expectHeard(/^textbox, Step title/);
  await page.keyboard.type("Neighbours");
  await expectHeard(/^polite: Passes\./);

  expect(await reader.readUntil(/^combobox, Task/)).toContain("button, Add a picture: Text");
  await page.getByRole("combobox", { name: "Task" }).selectOption("Number");
  await expectHeard(/^polite: .*question/);

  await page.getByRole("button", { name: "Remove: Step 1: Neighbours" }).press("Enter");
  await expectHeard(/^polite: Removed Step 1: Neighbours\. Undo brings it back\./);
});
