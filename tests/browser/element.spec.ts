import type { Page } from "@playwright/test";
import type { Progress, Result } from "../../web/embed/element.ts";
import { exercise, expectBoundary, iframe, test } from "./course.ts";
import { expect, fragment, reportOf } from "./lab.ts";

type Heard = { lab: string; type: string; detail: Partial<Progress & Result> };

const LISTENER = `<script>
  window.heard = [];
  for (const type of ["progress", "result"])
    addEventListener(type, ({ target, detail }) => heard.push({ lab: target.id, type, detail }));
</script>`;

const element = (id: string, seed = 1) =>
  `<posterior-lab id="${id}" src="${fragment(exercise(seed))}" height="380"></posterior-lab>`;
const script = (site: string) => `<script src="${site}posterior-element.js"></script>`;

const call = (page: Page, id: string, method: string, argument?: object) =>
  page.evaluate(`document.getElementById("${id}").${method}(${JSON.stringify(argument) ?? ""})`);
const heard = async (page: Page, lab: string, type: string) =>
  (await page.evaluate<Heard[]>("heard"))
    .filter((event) => event.lab === lab && event.type === type)
    .map((event) => event.detail);

test("an element loads, runs and reports, and hears only its own frame", async ({
  page,
  course,
  site,
}) => {
  await course.show(LISTENER + script(site) + element("one") + script(site) + element("two", 2));
  const lastResult = async (lab: string) => (await heard(page, lab, "result")).at(-1);
  await page.evaluate("Promise.all([one.ready, two.ready])");

  await test.step("load brings the command line's result", async () => {
    const wanted = exercise(7, "qda");
    await call(page, "one", "load", wanted);
    await expect.poll(() => lastResult("one")).toMatchObject({ experiment: wanted });
    const { seconds: _, ...model } = reportOf(wanted).models[0];
    expect((await lastResult("one"))?.report?.models).toMatchObject([model]);
    expect(await call(page, "one", "link")).toContain(`${site}index.html#v1=`);
  });

  await test.step("run reports its progress, and leaves the screen alone", async () => {
    const digits = { version: 1, data: { source: "mnist" }, models: [{ kind: "bernoulli_nb" }] };
    expect(await call(page, "one", "run", digits)).toMatchObject({
      models: [{ test: { accuracy: 0.8371 } }],
    });
    const steps = (await heard(page, "one", "progress")).filter(({ of }) => of === "run");
    expect(steps.map(({ label }) => label)).toContain("Preparing the data");
    expect(new Set(steps.map(({ share }) => share)).size).toBeGreaterThan(2);
    expect(await call(page, "one", "experiment")).toMatchObject({ seed: 7 });
  });

  await test.step("the other lab has heard nothing of it", async () => {
    await expect.poll(() => lastResult("two")).toMatchObject({ experiment: { seed: 2 } });
    const seeds = (await heard(page, "two", "result")).map(({ experiment }) => experiment?.seed);
    expect(new Set(seeds)).toEqual(new Set([2]));
    expect((await heard(page, "two", "progress")).filter(({ of }) => of === "run")).toEqual([]);
  });

  await test.step("what the student starts is reported too", async () => {
    await page.evaluate("heard.length = 0");
    await page.frameLocator("#two iframe").getByRole("button", { name: "Digits" }).press("Enter");
    await expect
      .poll(() => heard(page, "two", "progress"))
      .toContainEqual(expect.objectContaining({ of: "screen", label: "Training" }));
    await page.evaluate("two.remove()");
  });

  await test.step("a paused model and the rooms without models have results", async () => {
    const models = [{ kind: "logistic", optimizer: "gd" }];
    await call(page, "one", "load", {
      ...exercise(),
      models,
      view: { room: "boundaries", pause_at: 3 },
    });
    await expect
      .poll(() => lastResult("one"))
      .toMatchObject({ report: { models: [{ status: "running", steps: 3 }] } });
    for (const room of ["Likelihood", "Probability"]) {
      await page
        .frameLocator("#one iframe")
        .getByRole("button", { name: room, exact: true })
        .press("Enter");
      await expect
        .poll(() => lastResult("one"))
        .toMatchObject({
          experiment: { view: { room: room.toLowerCase() } },
          report: { models: [] },
        });
    }
  });

  await test.step("what is wrong is named", async () => {
    const wrong = { ...exercise(), models: [{ kind: "lda", ridg: 1 }] };
    for (const method of ["load", "run"])
      await expect(call(page, "one", method, wrong)).rejects.toThrow(/unknown key "ridg"/);
    await call(page, "one", "load", { ...exercise(), data: { source: "points" } });
    await expect.poll(async () => (await lastResult("one"))?.error).toMatch(/no points/);
  });
});

// Written out, and not made by the element: pages that send these very messages must keep working.
test("a plain iframe answers version 1 messages from its parent alone", async ({
  page,
  course,
  site,
}) => {
  await course.show(
    `<script>window.got = []; addEventListener("message", ({ data }) => got.push(data))</script>
     ${iframe(site)}<iframe name="stranger" srcdoc="Another part of the page"></iframe>`,
  );
  await expectBoundary(page.frameLocator("iframe[title=Lab]"));
  expect(await page.evaluate("got")).toEqual([]);

  const envelope = { protocol: "posterior-lab", version: 1 };
  const post = (message: object, from = page.mainFrame()) =>
    from.evaluate((data) => top?.[0].postMessage(data, "*"), { ...envelope, ...message });
  const stranger = page.frame("stranger");
  if (!stranger) throw new Error("The second frame is missing.");
  await post({ type: "load", id: 1, experiment: exercise(9) }, stranger);
  await post({ type: "experiment", id: 2 });
  await post({ type: "experiment", id: 3, version: 2 });
  await post({ type: "print", id: 4 });
  await post({ type: "run", id: 5, experiment: exercise() });
  const answers = async () =>
    (await page.evaluate<{ id: number }[]>("got.filter(({ type }) => type === 'answer')")).sort(
      (a, b) => a.id - b.id,
    );
  await expect.poll(answers).toMatchObject([
    { ...envelope, id: 2, value: { seed: 1 } },
    { ...envelope, id: 3, error: expect.stringMatching(/version 2/) },
    { ...envelope, id: 4, error: expect.stringMatching(/no request "print"/) },
    { ...envelope, id: 5, value: { data: { train: 150, test: 200 } } },
  ]);
});

test("an element with no lab behind it says so", async ({ page, course, site }) => {
  await page.clock.install();
  await course.show(
    `${script(site)}<posterior-lab id="mail" src="mailto:lab"></posterior-lab>
     <posterior-lab id="lost" src="${site}nowhere.html"></posterior-lab>`,
  );
  await expect(call(page, "mail", "link")).rejects.toThrow(/needs the address of the lab/);
  await expect(page.getByText("needs the address of the lab")).toBeVisible();

  await page.evaluate("void lost.ready.catch((error) => { window.failure = error.message })");
  await expect
    .poll(async () => {
      await page.clock.fastForward("01:00");
      return page.evaluate("window.failure");
    })
    .toBe(`No Posterior Lab answers at ${site}nowhere.html.`);

  const asked = page.evaluate(`{
    const lab = document.body.appendChild(document.createElement("posterior-lab"));
    const { ready } = lab;
    lab.remove();
    ready;
  }`);
  await expect(asked).rejects.toThrow(/taken out of the page/);
});
