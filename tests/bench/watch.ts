// Instruments a page from outside: its frames, its slices of work, and its wasm memory.
import type { Page } from "@playwright/test";

/** Times are in milliseconds. */
export interface Watch {
  /** `gl` is the part spent inside WebGL's calls. */
  frames: { own: number; gl: number }[];
  slices: number[];
  /** Any other script that ran in a frame which the browser calls long. */
  otherLongTasks: number[];
  memory?: WebAssembly.Memory;
  /** While this is set the lab's clock stands still, so no slice ever ends. */
  frozen: boolean;
  now(): number;
}

declare global {
  interface Window {
    watch: Watch;
  }
}

function instrument(): void {
  const now = performance.now.bind(performance);
  const watch: Watch = { frames: [], slices: [], otherLongTasks: [], frozen: false, now };
  window.watch = watch;
  let last = 0;
  performance.now = () => {
    if (!watch.frozen) last = now();
    return last;
  };

  let gl = 0;
  const calls = WebGL2RenderingContext.prototype;
  for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(calls))) {
    if (typeof value !== "function" || name === "constructor") continue;
    Object.assign(calls, {
      [name](...args: unknown[]) {
        const start = now();
        const result = value.apply(this, args);
        gl += now() - start;
        return result;
      },
    });
  }

  const timed: [number, number][] = [];
  let contextMade = { at: Number.NaN, taken: 0 };
  const getContext = HTMLCanvasElement.prototype.getContext as (...args: unknown[]) => unknown;
  Object.assign(HTMLCanvasElement.prototype, {
    getContext(...args: unknown[]) {
      const at = now();
      const context = getContext.apply(this, args);
      if (Number.isNaN(contextMade.at)) contextMade = { at, taken: now() - at };
      return context;
    },
  });
  const time = (task: () => void) => {
    const start = now();
    task();
    if (now() - start > 5) timed.push([start, now()]);
    return now() - start;
  };
  const requestFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    requestFrame((at) => {
      gl = 0;
      const taken = time(() => draw(at));
      watch.frames.push({ own: taken - gl, gl });
    });
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(this: MessagePort, work: () => void) {
      this.addEventListener("message", () => watch.slices.push(time(work)));
      this.start();
    },
  });
  // Only the time that scripts took counts: the rest is the software renderer's.
  new PerformanceObserver((list) => {
    const frames = list.getEntries() as unknown as { scripts: PerformanceEntry[] }[];
    for (const { startTime, duration } of frames.flatMap(({ scripts }) => scripts)) {
      const known = timed.some(([from, to]) => from < startTime + duration && to > startTime);
      const made = startTime <= contextMade.at && contextMade.at <= startTime + duration;
      if (!known) watch.otherLongTasks.push(duration - (made ? contextMade.taken : 0));
    }
  }).observe({ type: "long-animation-frame" });

  const instantiate = WebAssembly.instantiate as (...args: unknown[]) => Promise<{
    instance: WebAssembly.Instance;
  }>;
  Object.assign(WebAssembly, {
    async instantiate(...args: unknown[]) {
      const result = await instantiate(...args);
      const exported = Object.values(result.instance.exports);
      // The lab's module comes after the unpacker's, and its second part exports no memory.
      watch.memory = exported.find((item) => item instanceof WebAssembly.Memory) ?? watch.memory;
      return result;
    },
  });
}

/** Waits until the lab has neither worked nor drawn for a while. */
export function settle(page: Page): Promise<void> {
  return page.evaluate(async () => {
    const turns = () => window.watch.frames.length + window.watch.slices.length;
    for (let before = -1; before !== turns(); await new Promise((go) => setTimeout(go, 500)))
      before = turns();
  });
}

/** What has happened since the last call. */
export function takeWatch(page: Page) {
  return page.evaluate(() => {
    const { frames, slices, otherLongTasks, memory } = window.watch;
    if (!memory) throw new Error("The lab's memory was not found.");
    const tasks = [
      ...frames.map(({ own }) => own),
      ...slices.splice(0),
      ...otherLongTasks.splice(0),
    ];
    return { frames: frames.splice(0), tasks, megabytes: memory.buffer.byteLength / 1e6 };
  });
}

/** Opens the lab, and lets its opening experiment end. */
export async function openWatched(page: Page, address: string): Promise<void> {
  await page.addInitScript(instrument);
  await page.goto(address);
  await page.evaluate(() => window.posterior.ready);
  await settle(page);
}
