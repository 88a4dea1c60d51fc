// Grading a class in the page.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Page } from "@playwright/test";
import { strFromU8, unzipSync } from "fflate";
import { expectAccessible } from "./accessible.ts";
import { addFiles, handIn, lessonText, openGrading, upload, zipOf } from "./graded-class.ts";
import { button, COMMANDS, expect, shown, test } from "./lab.ts";

const DATA = upload(
  "rows.csv",
  "x,y,kind\n1,1,a\n2,1,a\n3,2,b\n4,4,a\n5,4,b\n6,5,b\n7,7,b\n8,6,a\n",
);
const withK = (k: number) => ({
  data: { source: "table", path: "rows.csv", label: "kind", test_fraction: 0 },
  models: [{ kind: "knn", k }],
  view: { room: "boundaries" },
});

const lesson = (answer: string) =>
  upload(
    "week.md",
    lessonText("Week 3", {
      Votes: {
        experiment: withK(5),
        values: { k: { setting: "models/0/k" } },
        task: { kind: "number", question: "With $k = @k$, how many votes win?", answer, points: 2 },
      },
      Fit: {
        values: { right: { report: "models/0/train/accuracy" } },
        task: {
          kind: "goal",
          question: "Get every row right.",
          until: "right = 1",
          free: ["models/0/k"],
          solution: { "models/0/k": 1 },
        },
      },
      Why: { task: { kind: "text", question: "Is that *good*?", points: 3 } },
    }),
  );

const ROSTER = upload(
  "roster.csv",
  `Student,ID,SIS User ID,SIS Login ID,Section
"Ames, Ann",101,s1,ann,A
"Boll, Bo",102,s2,bo,A
"Cruz, Cy",103,s3,cycruz,A
"Dahl, Di",104,s4,di,A
`,
);
const ANN = handIn("s1", { votes: "3", fit: withK(1), why: "<img src=x> It learns by heart." });
const SUBMISSIONS = zipOf("submissions.zip", {
  "amesann_101_1_week.json": ANN,
  "bollbo_LATE_102_2_week.json": handIn("s2", { votes: "2.5", fit: withK(7), why: "Yes." }),
  "bollbo_LATE_102_3_week-1.json": handIn("s2", { votes: "3" }),
  "dahldi_104_4_week.pdf": "%PDF-1.7",
  "by-mail.json": handIn("cycruzz", { votes: "2.5" }),
});

async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFileSync(await file.path());
}

function writeInto(folder: string, files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    writeFileSync(`${folder}/${name}`, content);
  }
}

/** Runs it where Node.js is too old, with a made-up download. Gives what it installs as node. */
function runSetup(script: string, cwd: string): string {
  const unpacked = "node-v22.11.0-linux-x64";
  writeInto(cwd, { [`${unpacked}/bin/node`]: "the new node", "local/.keep": "" });
  const standIns = `
    node() { return 1; }
    apt-get() { :; }
    curl() { [[ $2 == */v22.11.0/${unpacked}.tar.gz ]] && command tar -cz ${unpacked}; }
    tar() { [[ $3 == /usr/local ]] && command tar "$1" "$2" local "\${@:4}"; }`;
  execFileSync("bash", ["-c", `${standIns}; source "$0"`, script], { cwd });
  return readFileSync(`${cwd}/local/bin/node`, "utf8");
}

const totals = (page: Page) => page.getByRole("table", { name: "The class" }).locator(".total");

test("a class is sorted out, marked by keyboard, graded again and exported", async ({ page }) => {
  await openGrading(page);
  await page.setViewportSize({ width: 390, height: 800 });
  await addFiles(page, lesson("k / 2"), SUBMISSIONS, ROSTER);
  await expect(page.getByRole("alert").filter({ hasText: "rows.csv" })).toBeVisible();
  await addFiles(page, DATA);
  await expect(totals(page)).toHaveText(["1", "2", "2"]);
  for (const name of ["Late (1)", "Unreadable (1)", "More than one hand-in (1)", "Missing (2)"])
    await expect(page.getByRole("heading", { name })).toBeVisible();
  await expectAccessible(page);
  await expect(page.getByRole("combobox", { name: "Student for cycruzz" })).toHaveValue("s3");
  await button(page, "Match cycruzz").click();
  await expect(page.getByRole("heading", { name: "Missing (1)" })).toBeVisible();

  await button(page, "Questions").click();
  await expect(page.getByText("2 right, 1 wrong, 0 unanswered.")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Written answers").click();
  await expect(page.getByText("<img src=x> It learns by heart.")).toBeVisible();
  await page.keyboard.type("30\n");
  await expect(page.getByText("Give a number from 0 to 3.")).toBeVisible();
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Well put.");
  await button(page, "Keep this comment").press("Enter");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Alt+1");
  await expect(page.getByRole("textbox", { name: "Comment" })).toHaveValue("Well put.");
  await page.keyboard.type("1");
  await expect(page.getByText("2 of 2 marked")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Class").click();
  await button(page, "Boll, Bo").last().click();
  await page.getByRole("region", { name: "2. Fit" }).getByLabel("Points").fill("0.5");
  await page.getByLabel("Add to the total").fill("-1");
  await expect(page.getByText("2.5 of 6")).toBeVisible();
  await expectAccessible(page);

  await page.reload();
  await expect(totals(page)).toHaveText(["4", "2.5", "2"]);
  await addFiles(page, lesson("(k + 1) / 2"));
  await expect(totals(page)).toHaveText(["6", "0.5", "0"]);
  await addFiles(page, upload("cut.zip", SUBMISSIONS.buffer.subarray(0, 99)));
  await expect(page.getByText("cut.zip cannot be used")).toBeVisible();

  const marking = await download(page, "Save the marking");
  await button(page, "Export").click();
  await expectAccessible(page);
  const gradebook = String(await download(page, "Canvas gradebook"));
  expect(gradebook).toBe(`Student,ID,SIS User ID,SIS Login ID,Section,Week 3
Points Possible,,,,,6
"Ames, Ann",101,s1,ann,A,6
"Boll, Bo",102,s2,bo,A,0.5
"Cruz, Cy",103,s3,cycruz,A,0
"Dahl, Di",104,s4,di,A,
`);
  const pages = unzipSync(await download(page, "Feedback pages"));
  expect(strFromU8(pages["amesann_101_1_feedback.html"])).toMatch(/6 of 6.*<math.*Well put/s);

  await button(page, "Delete the marking").click();
  await button(page, "Class").click();
  await expect(totals(page)).toHaveText(["3", "0", "0"]);
  await addFiles(page, upload("marking.json", marking));
  await expect(totals(page)).toHaveText(["6", "0.5", "0"]);

  const cwd = test.info().outputPath();
  const files = [lesson("(k + 1) / 2"), DATA, SUBMISSIONS, ROSTER, upload("marking.json", marking)];
  writeInto(cwd, Object.fromEntries(files.map(({ name, buffer }) => [name, buffer])));
  const grade =
    "grade week.md submissions.zip --format canvas --roster roster.csv --marking marking.json";
  const options = { cwd, encoding: "utf8", stdio: "pipe" } as const;
  expect(execFileSync(COMMANDS.native[0], grade.split(" "), options)).toBe(gradebook);
});

test("a student's experiment opens, and the autograder runs in Gradescope's folders", async ({
  page,
  context,
}) => {
  await openGrading(page);
  await addFiles(page, lesson("(k + 1) / 2"), DATA, SUBMISSIONS);
  await button(page, "Export").click();
  const folder = test.info().outputPath("autograder");
  writeInto(`${folder}/source`, unzipSync(await download(page, "Gradescope autograder")));
  writeInto(`${folder}/submission`, { "week.json": ANN, "notes.txt": "Hello" });
  expect(runSetup(`${folder}/source/setup.sh`, `${folder}/image`)).toBe("the new node");
  copyFileSync(`${folder}/source/run_autograder`, `${folder}/run_autograder`);
  execFileSync("bash", ["run_autograder"], { cwd: folder });
  const results = JSON.parse(readFileSync(`${folder}/results/results.json`, "utf8"));
  expect(results).toMatchObject({ score: 3, tests: [{ score: 2 }, { score: 1 }, { score: 0 }] });

  await button(page, "Class").click();
  await button(page, "s2").last().click();
  const opening = context.waitForEvent("page");
  await button(page, "Open their experiment for Fit").click();
  const theirs = await opening;
  await theirs.waitForFunction(() => window.posterior?.ready.then(() => true));
  expect(await shown(theirs)).toMatchObject({ models: [{ k: 7 }] });
});

test("a folder from Moodle is graded, and long grading can be cancelled", async ({ page }) => {
  const training = (epochs: number) => ({
    data: { source: "moons" },
    models: [{ kind: "logistic", optimizer: "sgd", epochs }],
  });
  const task = { kind: "goal", question: "Train.", until: "n > 1", free: ["models/0/epochs"] };
  const step = { experiment: training(1), values: { n: { setting: "models/0/epochs" } }, task };
  const folder = test.info().outputPath("class");
  writeInto(folder, {
    "week.md": lessonText("Week 3", { Train: step }),
    "Ann Ames_55_assignsubmission_file/a.json": handIn("s1", { train: training(2) }),
  });
  await openGrading(page);
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Add a folder").click();
  await (await choosing).setFiles(folder);
  await expect(page.getByRole("row", { name: "Ann Ames" }).locator(".total")).toHaveText("1");

  await addFiles(page, upload("slow.json", handIn("s2", { train: training(10_000_000) })));
  await expect(page.getByRole("progressbar", { name: "Grading" })).toBeVisible();
  await button(page, "Cancel").click();
  await expect(page.getByText("Grading was cancelled.")).toBeVisible();
  await button(page, "Start another class").click();
  await expect(page.getByText("Not added yet.")).toHaveCount(2);
});
