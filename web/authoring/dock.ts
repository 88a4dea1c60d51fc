// A bar under the lab that leads back to the editor, with or without the view on screen.
import { button, el, fill } from "../editor/dom.ts";

export class Dock {
  private readonly element = el("aside", {
    className: "sheet lesson-dock",
    ariaLabel: "Lesson editor",
    hidden: true,
  });
  private readonly back: () => void;

  constructor(back: () => void) {
    this.back = back;
    document.body.append(this.element);
    // The page keeps this much room under its end.
    new ResizeObserver(() =>
      document.documentElement.style.setProperty("--dock", `${this.element.offsetHeight}px`),
    ).observe(this.element);
  }

  /** What `act` throws is shown in the bar. */
  show(words: string, offer?: { text: string; act(): Promise<void> }): void {
    const said = el("p", { role: "status", id: "dock-words" }, words);
    const complain = (error: Error): void => {
      said.className = "fault";
      said.textContent = error.message;
    };
    const close = button("Close", () => this.hide(), "link");
    close.setAttribute("aria-label", "Close the editor's bar");
    fill(
      this.element,
      said,
      offer && button(offer.text, () => offer.act().catch(complain), "primary"),
      button("Back to the editor", this.back, offer ? undefined : "primary"),
      close,
    );
    // The focus comes here first, and the words would be passed over.
    this.element.querySelector("button")?.setAttribute("aria-describedby", said.id);
    this.element.hidden = false;
  }

  focus(): void {
    this.element.querySelector("button")?.focus({ preventScroll: true });
  }

  private hide(): void {
    this.element.hidden = true;
  }
}
