// Starts the lab in index.html, or says why it cannot run.
import { createApi, type Lab } from "./api.ts";
import { Bundles } from "./bundles.ts";
import { ContextLease } from "./context-lease.ts";
import { chapterIn, isLink } from "./course/address.ts";
import { Downloads } from "./downloads.ts";
import { answerHost } from "./embed/guest.ts";
import { Engine } from "./engine.ts";
import { Download, tryOneFile } from "./files.ts";
import { FullScreen } from "./full-screen.ts";
import { experimentIn } from "./link.ts";
import { DomMirror } from "./mirror.ts";
import { FIRST_PART, ModuleParts, REST } from "./module-parts.ts";
import { isOneFile } from "./on-demand.ts";
import { OwnFiles } from "./own-files.ts";
import { printRooms } from "./print-rooms.ts";
import type { Message, Mirror } from "./protocol.ts";
import { Reading } from "./reading.ts";
import { Requests } from "./requests.ts";
import { letTabReachControls } from "./safari.ts";
import { continuesVisit } from "./same-visit.ts";
import { hasSavedWork, SavedWork } from "./saved-work.ts";
import { connectScorm } from "./scorm.ts";
import { openScreen, prepareScreen } from "./screen.ts";
import { Sharing } from "./share.ts";
import { keepTheme } from "./theme.ts";

const BROWSERS = "Chrome 109, Firefox 101, Safari 16.4 and later versions have it.";
const CONTEXT_LOST =
  "The browser has taken back the lab's WebGL context, perhaps because many are open. The lab goes on when it is returned.";
/** What the opening experiment needs, fetched alongside the module. */
const FIRST_FILES = ["mnist-train-first.bin", "mnist-test.bin"];

const stage = document.querySelector("#stage") as HTMLElement;
const canvas = document.querySelector("#canvas") as HTMLCanvasElement;
const splash = document.querySelector("#splash") as HTMLElement;
const lease = new ContextLease(canvas);
const framed = parent !== window;
const reading = new Reading();

function cover(text: string, canRetry: boolean): void {
  splash.hidden = false;
  const alert = splash.querySelector("[role=alert]") as HTMLElement;
  alert.textContent = text;
  splash.querySelector("progress")?.remove();
  const retry = splash.querySelector("button") as HTMLButtonElement;
  retry.hidden = !canRetry;
  retry.onclick = () => location.reload();
}

function explain(text: string, canRetry: boolean): Error {
  stage.hidden = true;
  cover(text, canRetry);
  return new Error(text);
}

function explainDownload(error: Error): never {
  throw explain(`The lab could not be downloaded: ${error.message}`, true);
}

function hasWasmSimd(): boolean {
  // A module that declares one function type, () → v128.
  const probe = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0, 1, 5, 1, 0x60, 0, 1, 0x7b];
  return typeof WebAssembly === "object" && WebAssembly.validate(new Uint8Array(probe));
}

/** Only the lab's own opening screen can do with the module's first part. */
async function loadModule(whole: boolean): Promise<ModuleParts> {
  const download = new Download(FIRST_PART);
  const rest = whole ? new Download(REST).bytes : undefined;
  download.onProgress = (share) =>
    splash.querySelector("progress")?.setAttribute("value", String(share));
  const bytes = await download.bytes.catch(async (error: Error) => {
    await tryOneFile();
    return explainDownload(error);
  });
  const parts = await ModuleParts.start(bytes).catch((error: Error) => {
    throw explain(`This browser could not start the lab's WebAssembly. ${error.message}`, true);
  });
  if (rest) await parts.complete(rest).catch(explainDownload);
  return parts;
}

/** True if the address has a link that opens. */
function openLink({ engine, requests }: Lab, hash = location.hash): boolean {
  try {
    const experiment = experimentIn(hash);
    if (experiment) requests.load(experiment);
    return experiment !== undefined;
  } catch (error) {
    engine.send({ type: "say", text: `This link cannot be opened. ${(error as Error).message}` });
    return false;
  }
}

function connectPage(lab: Lab, work: SavedWork): Bundles {
  const { module, engine, parts } = lab;
  const downloads = new Downloads(module, engine);
  downloads.onFigures = async (figures) => {
    const addition = { figures, outcome: "" };
    await bundles.open("report/add", addition);
    return addition.outcome;
  };
  printRooms(module);
  const sharing = new Sharing(module, engine);
  sharing.onAddress = () => work.followAddress();
  const ownFiles = new OwnFiles(lab);
  const bundles = new Bundles(lab, (files) => ownFiles.open(files));
  ownFiles.onReport = (file) => bundles.open("report/file", file);
  const fullScreen = new FullScreen(engine);
  const send = parts.onceComplete((message: Message): void => {
    engine.send(message);
    if (message.type === "action" && /^open(\/|$)/.test(message.id)) ownFiles.pick();
    if (message.type === "action") void bundles.open(message.id);
    if (message.type === "action") fullScreen.act(message.id);
    if (message.type === "action") void sharing.act(message.id);
    if (message.type === "action" && message.id === "save/copy") void downloads.copyLast();
    if (message.type === "action" && message.id === "bar/print") reading.print();
  });
  parts.onFailure = ({ message }) =>
    engine.send({ type: "say", text: `The rest of the lab could not be downloaded: ${message}` });
  const mirror = new DomMirror(stage, send);
  reading.send = send;
  const followTheme = keepTheme(engine);
  engine.listen((events) => {
    if (!events.mirror) return;
    const drawn = JSON.parse(events.mirror) as Mirror;
    mirror.update(drawn);
    followTheme(drawn.dark);
    fullScreen.follow(drawn.presenting ?? false);
    reading.update(drawn);
    splash.hidden = true;
  });

  canvas.addEventListener("webglcontextlost", () =>
    lease.givenUp ? cover("Loading…", false) : cover(CONTEXT_LOST, true),
  );
  canvas.addEventListener("webglcontextrestored", () => splash.toggleAttribute("hidden", true));

  if (framed) engine.send({ type: "framed" });
  document.fonts.add(new FontFace("Inter", module.font()));
  return bundles;
}

async function openWork(lab: Lab, work: SavedWork): Promise<void> {
  const { module, engine } = lab;
  if (document.querySelector("#exercise[data-scorm]")) {
    // A package opens its own exercise, whatever its address holds.
    if (!openLink(lab, "")) return;
    // On a shared computer, the browser's memory would give one student another's answers.
    if (!connectScorm(module, engine)) await work.open(() => true);
  } else {
    const followAddress = async ({ oldURL }: HashChangeEvent): Promise<void> => {
      const linked = isLink(location.hash) || isLink(new URL(oldURL).hash);
      if (linked) await work.open(() => openLink(lab));
      if (!reading.followAddress() && !linked) engine.send({ type: "place", place: "lab" });
    };
    addEventListener("hashchange", lab.parts.onceComplete(followAddress));
    await work.open(() => openLink(lab));
    reading.followAddress();
  }
  if (continuesVisit()) engine.send({ type: "sameStudent" });
}

async function start(): Promise<Lab> {
  if (!hasWasmSimd()) {
    throw explain(
      `Posterior Lab needs WebAssembly with SIMD, which this browser lacks or has turned off. ${BROWSERS}`,
      false,
    );
  }
  const loading = loadModule(framed || isOneFile() || location.hash !== "" || hasSavedWork());
  const chapter = chapterIn(location.hash);
  reading.onFailure = (error) => {
    delete document.documentElement.dataset.reading;
    explain(error.message, true);
  };
  // Without the early text, the chapter only shows a little later.
  reading.showEarlyText().catch(() => {});
  const firstFiles = chapter ? [`chapter-${chapter.id}.bin`] : FIRST_FILES;
  const headStarts = new Map(firstFiles.map((file) => [file, new Download(file)]));
  // Frames that all asked at once would take the contexts from each other.
  if (!framed) prepareScreen(canvas);
  const parts = await loading;
  const { module } = parts;
  if (framed) prepareScreen(canvas);
  const engine = new Engine(module, headStarts);
  const lab = { module, parts, engine, requests: new Requests(module, engine) };
  const work = new SavedWork(module, engine);
  engine.onCrash = (error) => {
    work.afterCrash();
    explain(`The lab stopped on a fault of its own: ${String(error)}`, true);
  };

  if (!openScreen(lab, stage, canvas)) {
    const text = `Posterior Lab draws with WebGL 2, which this browser lacks or has turned off. ${BROWSERS} Turning on hardware acceleration in its settings may help.`;
    return { ...lab, screenFailure: explain(text, false) };
  }
  lease.begin();
  await engine.withoutFrames(async () => {
    const bundles = connectPage(lab, work);
    await openWork(lab, work);
    await bundles.reopenSheet();
  });
  return lab;
}

letTabReachControls();
const starting = start();
window.posterior = createApi(starting);
answerHost(window.posterior, starting);
