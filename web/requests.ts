// Asks the lab for what takes time, and waits for the answer.
import type { Engine } from "./engine.ts";
import type { Bytes } from "./files.ts";
import type { LabModule } from "./module.ts";
import { gather, pacer, partsOfText, sizeOf } from "./parts.ts";
import type { Activity, Request } from "./protocol.ts";

export class Requests {
  private readonly module: LabModule;
  private readonly engine: Engine;
  private count = 0;
  /** A short text must not overtake a long one. */
  private handed: Promise<unknown> = Promise.resolve();

  constructor(module: LabModule, engine: Engine) {
    this.module = module;
    this.engine = engine;
  }

  /** Gives the report as JSON, if there is one. Throws what is wrong with the experiment. */
  async ask(
    request: Request,
    text: string | Bytes[] = "",
    onProgress?: (activity: Activity) => void,
  ): Promise<string> {
    const id = ++this.count;
    const key = `request ${id}` as const;
    const handing = this.handed.then(() => this.handOver(key, text));
    this.handed = handing.catch(() => {});
    await handing;
    this.engine.send({ type: "request", id, for: request });
    const { error } = await this.engine.until(({ running, finished }) => {
      const activity = running.find((other) => other.id === id);
      if (activity) onProgress?.(activity);
      return finished.find((other) => other.id === id);
    });
    if (error !== undefined) throw new Error(error);
    return this.module.take(key);
  }

  private async handOver(key: string, text: string | Bytes[]): Promise<void> {
    const parts = typeof text === "string" ? await gather(partsOfText(text)) : text;
    this.engine.send({ type: "parcel", key, size: sizeOf(parts) });
    const pause = pacer();
    for (const part of parts) {
      this.module.addToParcel(key, part);
      await pause();
    }
  }
}
