// Asks the lab for what takes time, and waits for the answer.
import type { Engine } from "./engine.ts";
import type { Bytes } from "./files.ts";
import type { LabModule } from "./module.ts";
import { gather, partsOfText, sizeOf } from "./parts.ts";
import type { Activity, Request } from "./protocol.ts";

export class Requests {
  private readonly module: LabModule;
  private readonly engine: Engine;
  private count = 0;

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
    const parts = typeof text === "string" ? await gather(partsOfText(text)) : text;
    this.engine.send({ type: "parcel", key, size: sizeOf(parts) });
    await gather(this.handOver(key, parts));
    this.engine.send({ type: "request", id, for: request });
    const { error } = await this.engine.until(({ running, finished }) => {
      const activity = running.find((other) => other.id === id);
      if (activity) onProgress?.(activity);
      return finished.find((other) => other.id === id);
    });
    if (error !== undefined) throw new Error(error);
    return this.module.take(key);
  }

  private *handOver(key: string, parts: Bytes[]): Generator<void> {
    for (const part of parts) yield this.module.addToParcel(key, part);
  }
}
