// Drags one of 1,000 points under four models, and counts the frames until LDA's answer changes.
import type { Page } from "@playwright/test";

const MOVES = 30;

const EXPERIMENT = {
  version: 1,
  data: { source: "moons", train: 1000 },
  models: [
    { kind: "lda" },
    { kind: "qda" },
    { kind: "knn" },
    { kind: "logistic", l2: 0.001, features: { degree: 5 } },
  ],
  view: { probe: [3, 2], window: [-3.5, 3.5, -2.8, 2.8] },
};

interface Watch {
  /** For each move, the frames after the one that took it in. */
  frames: number[];
  /** Every frame and every slice of work, in milliseconds. */
  tasks: number[];
}

/** Runs in the page before the lab does. */
function watchTasks(): void {
  const watch: Watch = { frames: [], tasks: [] };
  let frames = 0;
  let answer: string | undefined;
  const lda = () => document.querySelector('[data-node="figure/probe/0"]')?.textContent ?? "";
  const timed = (task: () => void) => {
    const start = performance.now();
    task();
    watch.tasks.push(performance.now() - start);
  };

  const requestFrame = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (draw) =>
    requestFrame((time) => {
      timed(() => draw(time));
      if (answer !== undefined && lda() !== answer) {
        watch.frames.push(frames);
        answer = undefined;
      }
      frames++;
    });
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(this: MessagePort, work: () => void) {
      this.addEventListener("message", () => timed(work));
      this.start();
    },
  });
  addEventListener("pointermove", (event) => {
    if (event.buttons === 1) [frames, answer] = [0, lda()];
  });
  Object.assign(window, { watch });
}

export async function timeDrag(page: Page, address: string): Promise<string> {
  await page.addInitScript(watchTasks);
  await page.goto(address);
  await page.evaluate((experiment) => window.posterior.load(experiment), EXPERIMENT);
  await page.getByRole("button", { name: "Move", exact: true }).click();
  const idle = () => page.getByRole("progressbar").first().waitFor({ state: "detached" });
  await idle();
  const box = await page.getByRole("application", { name: "Shared covariance" }).boundingBox();
  if (!box) throw new Error("The map is not on screen.");

  const [x, y] = [box.x + box.width / 2 + 26, box.y + box.height / 2];
  const watched = () => page.evaluate(() => (window as unknown as { watch: Watch }).watch);
  await page.mouse.move(x, y - 20);
  await page.mouse.down();
  await page.waitForTimeout(500);
  const before = (await watched()).tasks.length;
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(x + (move % 2 ? 100 : -100), y - 60 + 4 * move);
    await page.waitForFunction(
      (count) => (window as unknown as { watch: Watch }).watch.frames.length >= count,
      move,
      { polling: 20 },
    );
  }

  const { frames, tasks } = await watched();
  const sorted = tasks.slice(before).sort((a, b) => a - b);
  const next = frames.filter((count) => count <= 1).length;
  return (
    `Dragging one of 1,000 points under LDA, QDA, kNN and degree-5 logistic regression: the refitted ` +
    `LDA showed in the next frame after ${next} of ${MOVES} moves, and at worst ${Math.max(...frames)} frames on. ` +
    `Frames and slices of work took ${sorted[sorted.length >> 1].toFixed(1)} ms at the median, and ${sorted.at(-1)?.toFixed(1)} ms at most.`
  );
}
