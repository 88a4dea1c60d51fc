// A screen of ordinary HTML that takes the lab's place.
import { FORGETS, forgetsOnQuitting } from "../safari.ts";
import { button, el } from "./dom.ts";

const root = document.documentElement;
/** Each bundle has its own copy of this file, so sheets tell each other through the page. */
const SHOWING = "posterior-sheet";

export class Sheet {
  readonly tools = el("div", { className: "row sheet-tools" });
  readonly body = el("main", { className: "sheet-body" });
  readonly element: HTMLElement;
  onShow: () => void = () => {};
  onHide: () => void = () => {};
  onFiles: (files: File[], drop: DragEvent) => void = () => {};
  private readonly name: string;
  private readonly heading: HTMLElement;
  private readonly status = el("p", { className: "sheet-status", role: "status" });
  /** How the lab was left. */
  private lab = { scroll: 0, focus: document.activeElement };

  /** `name` is that of its bundle. */
  constructor(name: string, title: string) {
    this.name = name;
    this.heading = el("h1", { tabIndex: -1 }, title);
    const back = button("Back to the lab", () => this.hide(), "link");
    const bar = el(
      "header",
      { className: "sheet-bar" },
      this.heading,
      this.tools,
      back,
      forgetsOnQuitting() &&
        el("p", { className: "sheet-note" }, `${FORGETS} Save it as a file before you stop.`),
      this.status,
    );
    this.element = el("div", { className: `sheet ${name}`, hidden: true }, bar, this.body);
    document.body.append(this.element);

    addEventListener(SHOWING, () => this.hide());
    addEventListener("popstate", () => (history.state?.sheet === name ? this.show() : this.hide()));
    addEventListener("drop", (event) => this.takeDrop(event));
  }

  get shown(): boolean {
    return !this.element.hidden;
  }

  show(): void {
    if (this.shown) return;
    dispatchEvent(new Event(SHOWING));
    this.lab = { scroll: scrollY, focus: document.activeElement };
    root.dataset.sheet = this.name;
    this.element.hidden = false;
    // Back then leads to the lab, and a reload to the sheet. In a frame, Back is the course site's.
    if (parent === window && history.state?.sheet !== this.name)
      history.pushState({ sheet: this.name }, "");
    scrollTo(0, 0);
    this.heading.focus();
    this.onShow();
  }

  hide(): void {
    if (!this.shown) return;
    delete root.dataset.sheet;
    this.element.hidden = true;
    this.say("");
    if (history.state?.sheet === this.name) history.replaceState(null, "");
    if (this.lab.focus instanceof HTMLElement) this.lab.focus.focus({ preventScroll: true });
    scrollTo(0, this.lab.scroll);
    this.onHide();
  }

  say(text: string, failed = false): void {
    this.status.textContent = text;
    this.status.classList.toggle("fault", failed);
  }

  private takeDrop(event: DragEvent): void {
    if (!this.shown || event.defaultPrevented || !event.dataTransfer?.types.includes("Files"))
      return;
    event.preventDefault();
    this.onFiles([...event.dataTransfer.files], event);
  }
}
