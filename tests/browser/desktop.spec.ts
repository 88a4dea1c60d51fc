import { type ChildProcess, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { createInterface } from "node:readline";
import { PNG } from "pngjs";
import type { Mirror, MirrorNode } from "../../web/protocol.ts";
import { AWKWARD_TABLE } from "./awkward.ts";
import {
  COMMANDS,
  expect,
  FIRST_REGION,
  type Picture,
  percent,
  quick,
  reportOf,
  rgb,
  SECOND_REGION,
  shareOf,
  test,
} from "./lab.ts";
import { starsFile } from "./own-files.ts";

const APP = resolve("build/native/posterior-desktop");
const running: ChildProcess[] = [];

test.skip(process.platform !== "linux", "Xvfb and xdotool need Linux");
test.afterEach(async () => {
  for (const child of running.splice(0).reverse()) {
    if (child.kill()) await once(child, "exit");
  }
});

function start(program: string, args: string[], env = process.env) {
  const child = spawn(program, args, {
    env,
    cwd: test.info().outputPath(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  running.push(child);
  return createInterface(child.stdout);
}

/** The screen that Xvfb keeps as an XWD file: a header, a colour map, and BGRX pixels. */
function readScreen(): Picture {
  const file = readFileSync(test.info().outputPath("Xvfb_screen0"));
  const data = file.subarray(file.readUInt32BE(0) + 12 * file.readUInt32BE(76));
  for (let i = 0; i < data.length; i += 4) [data[i], data[i + 2]] = [data[i + 2], data[i]];
  return { width: file.readUInt32BE(16), height: file.readUInt32BE(20), data };
}

/** With no window manager, the window opens at the top left. The screen has a strip to spare below it. */
async function openApp(args: string[], width: number, height: number, scale = 1) {
  const screen = `${width * scale}x${height * scale + 40}x24`;
  const xvfb = start("Xvfb", [
    "-displayfd",
    "1",
    "-fbdir",
    ".",
    "-screen",
    "0",
    screen,
    "-nolisten",
    "tcp",
  ]);
  const [display] = await once(xvfb, "line");
  const env = { PATH: process.env.PATH, DISPLAY: `:${display}`, XDG_SESSION_TYPE: "x11" };
  let nodes: MirrorNode[] = [];
  start(APP, ["--describe", `--width=${width}`, `--height=${height}`, ...args], env).on(
    "line",
    (line) => {
      nodes = (JSON.parse(line) as Mirror).nodes;
    },
  );

  const xdotool = (...words: (string | number)[]) =>
    execFileSync("xdotool", words.map(String), { env });
  const find = (label: string) => nodes.find((node) => node.label === label);
  const rectOf = async (label: string) => {
    await expect.poll(() => nodes.map((node) => node.label)).toContain(label);
    return (find(label) as MirrorNode).rect.map((length) => length * scale);
  };
  const pointAt = async (label: string, across = 0.5) => {
    const [x, y, w, h] = await rectOf(label);
    xdotool("mousemove", Math.round(x + across * w), Math.round(y + h / 2));
  };
  return {
    xdotool,
    find,
    pointAt,
    sees: rectOf,
    async click(label: string) {
      await pointAt(label);
      xdotool("click", 1);
    },
    async expectColour(label: string, colour: number[], share: number) {
      const [x, y, w, h] = await rectOf(label);
      await expect
        .poll(() => shareOf(readScreen(), colour, [x, y, x + w, y + h]))
        .toBeGreaterThan(share);
    },
  };
}

const PAIR = "4 or 9?: test images by the log-odds of 9 against 4";

function naiveBayesHeadline(alpha: number) {
  const experiment = { ...quick(), models: [{ kind: "bernoulli_nb", alpha }] };
  return `${percent(reportOf(experiment, COMMANDS.native).models[0].test.accuracy)} correct`;
}

test("the desktop app trains, paints, and follows the mouse and the keys", async () => {
  const app = await openApp([], 1440, 800);
  await app.sees("83.7% correct");
  await app.sees("Epoch 30 of 30");
  await app.expectColour(PAIR, FIRST_REGION, 0.05);
  await app.expectColour(PAIR, SECOND_REGION, 0.02);

  await app.pointAt("Smoothing α");
  app.xdotool("mousedown", 1);
  await app.pointAt("Smoothing α", 1.1);
  await app.sees(naiveBayesHeadline(1000));
  app.xdotool("mouseup", 1);

  await app.click("Smoothing α, typed");
  app.xdotool("key", "ctrl+a", "3", "7", "Return");
  await expect.poll(() => app.find("Smoothing α")?.value).toBe("37");
  await app.sees(naiveBayesHeadline(37));

  await app.click("Use all 60,000");
  await app.click("Images");
  await app.sees("60,000 images");
});

test("at --scale 2 it opens a file, and draws and takes clicks at twice the size", async () => {
  writeFileSync(test.info().outputPath("experiment.json"), JSON.stringify(quick()));
  const app = await openApp(["experiment.json", "--scale=2"], 800, 600, 2);
  await app.sees("Epoch 2 of 2");
  await app.expectColour(PAIR, FIRST_REGION, 0.02);
  await app.click("Dark theme");
  await app.expectColour("Posterior Lab", rgb(0x1a202a), 0.5);
});

test("at --scale 2 a drag that leaves the window keeps its place", async () => {
  writeFileSync(test.info().outputPath("experiment.json"), JSON.stringify(quick()));
  const app = await openApp(["experiment.json", "--scale=2"], 1100, 700, 2);
  const alpha = () => app.find("Smoothing α")?.value;
  await app.sees("Epoch 2 of 2");
  await app.pointAt("Smoothing α", 0.8);
  app.xdotool("mousedown", 1);
  await expect.poll(alpha).not.toBe("1");
  const inside = alpha();
  await app.pointAt("Smoothing α", 0.1);
  await expect.poll(alpha).not.toBe(inside);

  const [x, , width] = await app.sees("Smoothing α");
  app.xdotool("mousemove", Math.round(x + 0.8 * width), 1420);
  await app.sees(naiveBayesHeadline(Number(inside)));
  app.xdotool("mouseup", 1);
  expect(alpha()).toBe(inside);
});

test("a table is named on the command line, picked from a folder, or typed", async () => {
  writeFileSync(test.info().outputPath("stars.csv"), starsFile());
  writeFileSync(test.info().outputPath("more.csv"), "mass,heat,hue\n2,1,red\n");
  const app = await openApp(["stars.csv"], 1100, 800);
  await app.sees("Use of mass");
  await app.click("Add a file…");
  await app.click("more.csv");
  await expect.poll(() => app.find("Use of more.csv")?.value).toBe("Rows to predict");
  await app.click("Cancel");
  await app.click("Open your own data…");
  await app.click("Path of a file or folder");
  app.xdotool("key", "ctrl+a");
  app.xdotool("type", "stars.csv");
  app.xdotool("key", "Return");
  await app.sees("Use of mass");
  await app.click("Use this data");
  await app.sees("Naive Bayes for tables: a slice of 3 columns");
});

test("it saves files, and its work and own data are back when it starts again", async () => {
  const inFolder = (name: string) => test.info().outputPath(name);
  const experiment = {
    version: 1,
    data: { source: "table", path: "mine.csv" },
    models: [{ kind: "qda" }],
  };
  writeFileSync(inFolder("mine.csv"), AWKWARD_TABLE);
  writeFileSync(inFolder("start.json"), JSON.stringify(experiment));
  const first = await openApp(["start.json", "--work-folder=work"], 1440, 800);
  await first.click("Save Own covariances (QDA)");
  await first.click("Own covariances (QDA) as PNG");
  await first.sees(`Saved as ${inFolder("own-covariances-qda.png")}`);
  const png = PNG.sync.read(readFileSync(inFolder("own-covariances-qda.png")));
  // The first class, where its probability is from 0.75 to 0.9.
  expect(
    shareOf(
      png,
      rgb(0x0072b2).map((part) => 0.84 * 255 + 0.16 * part),
    ),
  ).toBeGreaterThan(0.02);

  await first.click("Ridge, typed");
  first.xdotool("key", "ctrl+a", "3", "Return");
  await expect(() =>
    expect(readFileSync(inFolder("work/work.json"), "utf8")).toMatch(/"ridge": ?3/),
  ).toPass();
  rmSync(inFolder("mine.csv"));
  const second = await openApp(["--work-folder=work"], 1440, 800);
  await second.sees("Save Own covariances (QDA)");
  expect(second.find("Ridge")?.value).toBe("3");
});

test("without a display it says so", () => {
  const { status, stderr } = spawnSync(APP, { env: {}, encoding: "utf8" });
  expect(stderr).toContain("Cannot reach a display");
  expect(status).toBe(1);
});
