// Keeps the lab going: work in short tasks between frames, a frame only when one is wanted, and
// the downloads that it waits for. Nothing runs while it is idle.
import { Download } from "./files.ts";
import type { LabModule } from "./module.ts";
import type { Events, Message } from "./protocol.ts";
import { ReducedMotion } from "./reduced-motion.ts";

const SLICE_MS = 8;
/** Frames of an empty room would only delay the first results, so the splash stays this long for them. */
const SPLASH_MS = 500;

export class Engine {
  /** Draws a frame. Absent while there is no canvas to draw on. */
  draw: (() => void) | undefined;
  onCrash: (error: unknown) => void = () => {};

  private readonly module: LabModule;
  private readonly listeners = new Set<(events: Events) => void>();
  private readonly waiting = new Set<(error: unknown) => void>();
  private readonly downloads = new Map<string, Download>();
  private readonly headStarts: Map<string, Download>;
  // Unlike timers and frames, messages are not slowed down in a hidden tab or frame.
  private readonly channel = new MessageChannel();
  private readonly motion = new ReducedMotion();
  private splashUntil = performance.now() + SPLASH_MS;
  private holding = false;
  private workPosted = false;
  private timer = 0;
  private frame = 0;
  private crashed = false;

  /** `headStarts` are downloads that began before the module could ask for them. */
  constructor(module: LabModule, headStarts: Map<string, Download>) {
    this.module = module;
    this.headStarts = headStarts;
    this.channel.port1.onmessage = () => {
      this.workPosted = false;
      this.turn(() => module.work(SLICE_MS));
    };
  }

  /** Throws what the lab has against the message. */
  send(message: Message): void {
    if (this.crashed) return;
    this.module.send(message);
    this.motion.noteInput();
    this.turn(() => {});
  }

  /** Returns a function that stops listening. */
  listen(listener: (events: Events) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Settles when `check` gives something other than undefined, or throws. */
  until<T>(check: (events: Events) => T | undefined): Promise<T> {
    return new Promise((resolve, reject) => {
      this.waiting.add(reject);
      const stop = this.listen((events) => {
        try {
          const result = check(events);
          if (result === undefined) return;
          resolve(result);
        } catch (error) {
          reject(error);
        }
        this.waiting.delete(reject);
        stop();
      });
      if (this.crashed) reject(new Error("The lab has stopped. Reload the page."));
    });
  }

  /** Keeps the splash for as long as it is not known what to show. */
  async withoutFrames(opening: () => Promise<void>): Promise<void> {
    this.holding = true;
    await opening();
    this.holding = false;
    this.turn(() => {});
  }

  drawNow(): void {
    cancelAnimationFrame(this.frame);
    this.frame = 0;
    this.turn(() => this.draw?.());
  }

  /** Lets the module do something, and then sees to what it needs. */
  private turn(act: () => void): void {
    if (this.crashed) return;
    try {
      act();
      const events = this.module.poll();
      this.schedule(events);
      this.fetch(events.files);
      for (const listener of [...this.listeners]) listener(events);
    } catch (error) {
      this.crashed = true;
      this.onCrash(error);
      for (const reject of this.waiting) reject(error);
      throw error;
    }
  }

  private schedule(events: Events): void {
    const { wait } = events;
    if (!events.awaitsResults) this.splashUntil = 0;
    const splashing = this.holding || performance.now() < this.splashUntil;
    if (!splashing && this.motion.allowsFrame(events) && this.draw && !this.frame)
      this.frame = requestAnimationFrame(() => this.drawNow());
    clearTimeout(this.timer);
    if (wait === undefined || this.workPosted) return;
    const post = (): void => {
      this.workPosted = true;
      this.channel.port2.postMessage(null);
    };
    if (wait === 0) post();
    else this.timer = window.setTimeout(post, wait);
  }

  private fetch(files: string[]): void {
    for (const [file, download] of this.downloads) {
      if (files.includes(file)) continue;
      download.cancel();
      this.downloads.delete(file);
    }
    for (const file of files.filter((name) => !this.downloads.has(name))) {
      const download = this.headStarts.get(file) ?? new Download(file);
      this.headStarts.delete(file);
      this.downloads.set(file, download);
      const ifWanted = (report: () => void): void => {
        if (this.downloads.get(file) === download) this.turn(report);
      };
      download.onProgress = (share) =>
        ifWanted(() => this.module.send({ type: "progress", file, share }));
      download.bytes.then(
        (bytes) => ifWanted(() => this.module.deliver(file, bytes)),
        (error: Error) =>
          ifWanted(() => this.module.send({ type: "failed", file, reason: error.message })),
      );
    }
  }
}
