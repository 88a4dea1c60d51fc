// Turns what is on screen into a link or an iframe.
import { copyText } from "./downloads.ts";
import type { Engine } from "./engine.ts";
import { linkTo, MOST_LINK_BYTES, pack } from "./link.ts";
import type { LabModule } from "./module.ts";

/** Browsers take far more, but course systems and mail cut long addresses short. */
const LONGEST_LINK = 100_000;
const SAMPLE = 1 << 19;

export class Sharing {
  private readonly module: LabModule;
  private readonly engine: Engine;
  /** Called when the address has become the link. */
  onAddress: () => void = () => {};

  constructor(module: LabModule, engine: Engine) {
    this.module = module;
    this.engine = engine;
  }

  /** During a click on the button with this id. */
  async act(id: string): Promise<void> {
    try {
      if (id === "share/link" || id === "share/iframe") await this.copy(id === "share/iframe");
    } catch (error) {
      this.say(`That could not be shared: ${(error as Error).message}`);
    }
  }

  /** None if it would be too long, which is told before much time has gone into packing it. */
  private link(): string | undefined {
    if (Number(this.module.take("carried size")) > MOST_LINK_BYTES) return undefined;
    const exercise = this.module.exercise();
    if (exercise.length > MOST_LINK_BYTES) return undefined;
    if (exercise.length > SAMPLE && pack(exercise.slice(0, SAMPLE)).length > LONGEST_LINK)
      return undefined;
    const link = linkTo(exercise);
    return link.length > LONGEST_LINK ? undefined : link;
  }

  private async copy(asFrame: boolean): Promise<void> {
    const link = this.link();
    if (!link) throw new Error("its data is too large for a link. Use one HTML file.");
    const frame = `<iframe src="${link.replace(/&/g, "&amp;")}" title="Posterior Lab" width="100%" height="720" allow="clipboard-write" style="border: 0"></iframe>`;
    try {
      await copyText(asFrame ? frame : link);
      this.say(
        asFrame
          ? "The iframe is copied. Paste it into a page's HTML."
          : "The link is copied. It opens the lab with these settings and this view.",
      );
    } catch {
      history.replaceState(null, "", link);
      this.onAddress();
      this.say("The browser kept its clipboard closed. The link is in the address bar.");
    }
  }

  private say(text: string): void {
    this.engine.send({ type: "say", text });
  }
}
