// One student's journey, in Firefox and in Safari's engine.
import { execFileSync } from "node:child_process";
import { PNG } from "pngjs";
import { exercise } from "./course.ts";
import { WINDOW } from "./engines/driver.ts";
import { firefox } from "./engines/firefox.ts";
import { testIn } from "./engines/fixtures.ts";
import { recordPaintedWords, shows } from "./engines/painted-words.ts";
import type { Visitor } from "./engines/visitor.ts";
import { webkit } from "./engines/webkit.ts";
import { expect, FIRST_REGION, fragment, quick, rgb, SECOND_REGION, shareOf } from "./lab.ts";

const NAMES = ["кот", "قطة صغيرة", "חתול"];
const PETS = [
  "długość,рост,label",
  ...Array.from({ length: 300 }, (_, n) =>
    [(2 * (n % 3) + Math.sin(n)).toFixed(2), Math.cos(5 * n).toFixed(2), NAMES[n % 3]].join(),
  ),
].join("\n");

const TASK = { kind: "number", question: "What is one less than two thirds?", answer: "-1/3" };
const LESSON = {
  format: "posterior-lesson",
  version: 2,
  id: "thirds",
  title: "Thirds",
  graded: true,
  steps: [{ id: "less", title: "Less", text: "", experiment: exercise(), task: TASK }],
};
const DRAFT = `# Pets
\`\`\`lesson
{"version": 2, "id": "pets"}
\`\`\`
## Look
\`\`\`step
{"experiment": {"data": {"source": "table", "path": "pets.csv"}, "models": [{"kind": "lda"}]}}
\`\`\`
`;
const FIRST_MARKER = rgb(0x026aa5);
const QUIET_TEXT = rgb(0x525c70);
const FORGETS = "this browser may forget your work when it quits";

/** To a browser, localhost and the lab's 127.0.0.1 are two sites. */
async function openInCoursePage({ browser }: Visitor, lab: string, name: string) {
  await browser.goto(new URL("LICENSE.txt", lab.replace("127.0.0.1", "localhost")).href);
  await browser.evaluate(
    (src, name) =>
      new Promise<void>((resolve) => {
        const frame = Object.assign(document.createElement("iframe"), { src, name });
        frame.style.cssText = "position: fixed; inset: 0; width: 100%; height: 100%; border: 0";
        frame.onload = () => resolve();
        document.body.append(frame);
      }),
    lab,
    name,
  );
  await browser.enterFrame();
}

async function expectRegions(visitor: Visitor) {
  for (const colour of [FIRST_REGION, SECOND_REGION])
    await expect.poll(async () => shareOf(await visitor.picture(), colour)).toBeGreaterThan(0.002);
}

for (const [engine, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  const test = testIn(launch);
  test.skip(process.platform !== "linux", "Xvfb needs Linux");

  test(`${engine} trains, draws, and takes keys and a pointer`, async ({ visitor, site }) => {
    const { browser } = visitor;
    await visitor.open(site + fragment(quick()));
    await visitor.sees("83.7% correct");
    await expectRegions(visitor);

    await browser.evaluate(() =>
      document.querySelector<HTMLElement>('[type=range][aria-label^="Smoothing"]')?.focus(),
    );
    await browser.press("ArrowRight");
    await expect.poll(visitor.experiment).toMatchObject({ models: [{ alpha: 1.5 }, {}] });

    await visitor.click("Draw");
    const stroke = await visitor.placesOn("Draw a digit", [0.5, 0.2], [0.5, 0.5], [0.49, 0.8]);
    await browser.drag(...stroke);
    await visitor.sees("says 1");
    await browser.reload();
    await visitor.sees("says 1");
  });

  test(`${engine} runs the element`, async ({ visitor, site }) => {
    await visitor.open(`${site}LICENSE.txt`);
    const report = await visitor.browser.evaluate(async () => {
      const script = Object.assign(document.createElement("script"), {
        src: "posterior-element.js",
      });
      await new Promise((resolve) =>
        document.body.appendChild(script).addEventListener("load", resolve),
      );
      return document.body.appendChild(document.createElement("posterior-lab")).run({
        version: 1,
        data: { source: "mnist", train: 60_000 },
        models: [{ kind: "bernoulli_nb" }],
      });
    });
    expect(report.models[0].test.accuracy).toBe(0.8427);
  });

  test(`${engine} sets a chapter, keeps an answer and hands it in`, async ({ visitor, site }) => {
    const { browser } = visitor;
    await visitor.open(`${site}#chapter=probability/frequency`);
    await visitor.click("Exactly 1/3");
    const [above, below] = await browser.evaluate(() =>
      [...(document.querySelector("mfrac")?.children ?? [])].map(
        (part) => part.getBoundingClientRect().y,
      ),
    );
    expect(below - above).toBeGreaterThan(8);
    await visitor.click("Check");
    await visitor.sees("Every roll has the same probabilities.");
    await browser.reload();
    await visitor.sees("Every roll has the same probabilities.");

    await visitor.click("Hand in your answers");
    await visitor.click("Your student id");
    await browser.type("s42");
    await browser.press("Enter");
    await visitor.placesOn("Save the hand-in");
    await browser.press("Tab");
    expect(await visitor.focused()).toBe("Save the hand-in");
    const handIn = String(await visitor.save("Save the hand-in", "hand-in.json"));
    expect(JSON.parse(handIn)).toMatchObject({ student: "s42", answers: { frequency: {} } });
    await visitor.click("Nothing arrived? Copy it instead");
    await visitor.sees("Copied.");
    expect(await visitor.pasted()).toBe(handIn);
  });

  test(`${engine} keeps a dropped file, and draws its names`, async ({ visitor, site }) => {
    const { browser } = visitor;
    await visitor.open(site + fragment(exercise()));
    await browser.evaluate(recordPaintedWords);
    await visitor.drop({ "pets.csv": PETS });
    await visitor.click("Use this data");
    await expectRegions(visitor);
    for (const name of NAMES.slice(1)) {
      await expect(async () => {
        const screen = await visitor.picture();
        const painted = await browser.evaluate(
          (name) => window.painted.filter(({ word }) => word.endsWith(name)),
          name,
        );
        expect(
          painted.some((word) => shows(screen, word)),
          name,
        ).toBe(true);
      }).toPass({ timeout: 30_000 });
    }

    await visitor.stored("posterior-lab", "files");
    expect(await visitor.words()).not.toContain("no room");
    await browser.reload();
    await expectRegions(visitor);
    const title = "Softmax regression";
    await visitor.click(`Save ${title}`);
    const svg = String(await visitor.save(`${title} as SVG`, ".svg"));
    for (const name of ["długość", "рост", ...NAMES]) expect(svg).toContain(name);
    const png = PNG.sync.read(await visitor.save(`${title} as PNG`, ".png"));
    expect(png.width).toBe(2 * Number(/width="(\d+)"/.exec(svg)?.[1]));
    for (const ink of [FIRST_MARKER, QUIET_TEXT]) expect(shareOf(png, ink)).toBeGreaterThan(0.0005);
  });

  test(`${engine} keeps a lesson's draft with its data`, async ({ visitor, site }) => {
    await visitor.open(`${site}#course`);
    await visitor.click("Write a lesson");
    await visitor.placesOn("New lesson");
    await visitor.drop({ "pets.md": DRAFT, "pets.csv": PETS });
    await visitor.sees("Passes");
    await visitor.stored("posterior-lab-drafts", "drafts");
    await visitor.browser.reload();
    await visitor.sees("Passes");
    if (engine !== "WebKit") return;
    // Only on a Mac does Tab skip a button without an index, so pressing it here would not tell.
    const skipped = await visitor.browser.evaluate(() =>
      [...document.querySelectorAll("button, input, select, summary, a[href]")]
        .filter((control) => !control.hasAttribute("tabindex"))
        .map((control) => control.outerHTML),
    );
    expect(skipped).toEqual([]);
  });

  test(`${engine} in a course page offers a file if it forgets`, async ({ visitor, site }) => {
    const { browser } = visitor;
    await openInCoursePage(visitor, site + fragment(LESSON), "first");
    await visitor.click("Your answer");
    // An iPhone's keypad for numbers has neither sign.
    expect(await browser.evaluate(() => document.querySelector("[inputmode]"))).toBeNull();
    await browser.type("-1/3");
    await browser.press("Enter");
    await visitor.sees("Your answer is recorded.");
    expect((await visitor.words()).includes(FORGETS)).toBe(engine === "WebKit");
    if (engine !== "WebKit") return;
    const answers = String(await visitor.save("Save my answers", "answers.json"));

    // A frame of another name has no work yet, as after quitting.
    await openInCoursePage(visitor, site + fragment(LESSON), "second");
    await visitor.sees("No answer yet");
    await visitor.placesOn("Open saved answers…");
    await visitor.drop({ "thirds-answers.json": answers });
    await visitor.sees("Every task has an answer.");

    await openInCoursePage(visitor, site + fragment(exercise()), "room");
    await visitor.click("Add to my report");
    await visitor.sees("This browser may forget your report when it quits.");
    await visitor.click("Added. Open my report");
    await visitor.sees(FORGETS);
  });

  if (engine !== "WebKit") continue;
  test("WebKit's zoom leaves the canvas sharp", async ({ visitor, site, desk: { env } }) => {
    await openInCoursePage(visitor, site + fragment(exercise()), "zoomed");
    await expectRegions(visitor);
    const canvas = () =>
      visitor.browser.evaluate(() => {
        const { width, clientWidth } = document.querySelector("canvas") as HTMLCanvasElement;
        return { width, clientWidth };
      });
    // These keys are the browser's own, which WebDriver cannot press.
    execFileSync("xdotool", "mousemove 400 400 key ctrl+plus key ctrl+plus".split(" "), { env });
    await expect.poll(async () => (await canvas()).clientWidth).toBeLessThan(0.75 * WINDOW.width);
    await expect.poll(async () => Math.abs((await canvas()).width - WINDOW.width)).toBeLessThan(20);
    execFileSync("xdotool", ["key", "ctrl+0"], { env });
  });
}
