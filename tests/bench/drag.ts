// Drags one of 1,000 points under four models, and counts the frames until LDA's answer changes.
import type { Page } from "@playwright/test";
import { quantile } from "./measure.ts";
import { openWatched, settle, takeWatch } from "./watch.ts";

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

/** Counts, for each move, the frames after the one that took it in. */
function countFramesToAnswer(): void {
  const waits: number[] = [];
  const probe = () => document.querySelector('[data-node="figure/probe/0"]');
  let moved: { frames: number; answer?: string } | undefined;
  addEventListener("pointermove", (event) => {
    if (event.buttons === 1)
      moved = { frames: window.watch.frames.length, answer: probe()?.textContent };
  });
  new MutationObserver(() => {
    if (!moved || probe()?.textContent === moved.answer) return;
    waits.push(window.watch.frames.length - moved.frames - 1);
    moved = undefined;
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  Object.assign(window, { waits });
}

export async function timeDrag(page: Page, address: string): Promise<string> {
  await openWatched(page, address);
  await page.evaluate(countFramesToAnswer);
  await page.evaluate((experiment) => window.posterior.load(experiment), EXPERIMENT);
  await page.getByRole("button", { name: "Move", exact: true }).click();
  const idle = () => page.getByRole("progressbar").first().waitFor({ state: "detached" });
  await idle();
  const box = await page.getByRole("application", { name: "Shared covariance" }).boundingBox();
  if (!box) throw new Error("The map is not on screen.");

  const [x, y] = [box.x + box.width / 2 + 26, box.y + box.height / 2];
  await page.mouse.move(x, y - 20);
  await page.mouse.down();
  await settle(page);
  await takeWatch(page);
  for (let move = 1; move <= MOVES; move++) {
    await page.mouse.move(x + (move % 2 ? 100 : -100), y - 60 + 4 * move);
    await page.waitForFunction(`waits.length >= ${move}`, null, { polling: 20 });
  }

  const waits = await page.evaluate<number[]>("waits");
  const { tasks } = await takeWatch(page);
  const next = waits.filter((count) => count <= 1).length;
  return (
    `Dragging one of 1,000 points under LDA, QDA, kNN and degree-5 logistic regression: the refitted ` +
    `LDA showed in the next frame after ${next} of ${MOVES} moves, and the longest wait in frames was ${Math.max(...waits)}. ` +
    `Frames and slices of work took ${quantile(tasks, 0.5).toFixed(1)} ms at the median, and ${quantile(tasks, 1).toFixed(1)} ms at most.`
  );
}
