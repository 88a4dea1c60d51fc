// A chapter or a lesson as a scrolling article. The lab lists its parts (src/ui/lessons), and is told
// which section the reader has reached, so that the stage follows.
import type { Stand } from "../elements.ts";
import type { Message, Mirror, MirrorNode } from "../protocol.ts";
import { chapterIn } from "./address.ts";
import { standFor } from "./nodes.ts";

/** The section that has passed this share of the text on screen is the one being read. */
const READING_LINE = 0.45;

interface Entry {
  stand: Stand;
  /** The node as last shown. */
  content: string;
}

/** How far through its section the reading line was, while the text had this width. */
interface Place {
  section: HTMLElement;
  share: number;
  width: number;
}

export class Article {
  private readonly bar: HTMLElement;
  private readonly text: HTMLElement;
  private readonly pane: HTMLElement;
  private readonly send: (message: Message) => void;
  private readonly figureToggle = document.createElement("button");
  private readonly toText = skipButton("Back to the text");
  private entries = new Map<string, Entry>();
  private boxes = new Map<string, HTMLElement>();
  private title: MirrorNode | undefined;
  /** The section that scrolling last led to. */
  private reached = "";
  private place: Place | undefined;
  /** The browser may be scrolling to a task that has just taken the focus. */
  private handLeads = false;
  private updating = false;

  constructor(bar: HTMLElement, text: HTMLElement, pane: HTMLElement, send: Article["send"]) {
    this.bar = bar;
    this.text = text;
    this.pane = pane;
    this.send = send;
    addEventListener("scroll", () => this.followScroll(), { passive: true });
    addEventListener("resize", () => this.keepPlace());
    text.addEventListener("focusin", ({ target }) => this.followHand(target));
    text.addEventListener("pointerdown", ({ target }) => this.followHand(target));
    text.addEventListener("click", (event) => this.followLink(event));

    pane.append(this.toText);
    this.toText.addEventListener("click", () =>
      text.querySelector<HTMLElement>(".current h2")?.focus({ preventScroll: true }),
    );

    Object.assign(this.figureToggle, {
      type: "button",
      id: "figure-toggle",
      className: "button link",
    });
    this.figureToggle.textContent = "Hide figure";
    this.figureToggle.addEventListener("click", () => {
      const hidden = document.documentElement.classList.toggle("figure-hidden");
      this.figureToggle.textContent = hidden ? "Show figure" : "Hide figure";
    });
  }

  update({ nodes, focus }: Mirror): void {
    this.updating = true;
    const focused = document.activeElement;
    const before = { entries: this.entries, boxes: this.boxes };
    this.entries = new Map();
    this.boxes = new Map();
    this.title = nodes.find((node) => node.region === "article" && node.role === "title");

    const children = new Map<HTMLElement, HTMLElement[]>([
      [this.bar, []],
      [this.text, []],
    ]);
    /** The box with this key, which is put into `parent` when it is first asked for. */
    const box = (parent: HTMLElement, key: string, tag: string): HTMLElement => {
      const element = this.boxes.get(key) ?? before.boxes.get(key) ?? document.createElement(tag);
      if (!this.boxes.has(key)) {
        this.boxes.set(key, element);
        children.set(element, []).get(parent)?.push(element);
      }
      return element;
    };

    let section = this.text;
    let step = "";
    let sectionTitle = "";
    for (const node of nodes.filter(({ region }) => region === "bar" || region === "article")) {
      if (node.role === "section") {
        step = node.value ?? "";
        sectionTitle = node.label;
        section = box(this.text, `${this.title?.label} ${node.id}`, "section");
        section.dataset.section = node.id;
        section.classList.toggle("current", node.on ?? false);
      }
      let parent = node.region === "bar" ? this.bar : section;
      if (node.group) {
        parent = box(parent, `${this.title?.label} ${node.group}`, "div");
        parent.className = node.group.split("/")[0] ?? "";
        // Every task has a "Your answer" and a "Check", and Tab alone does not tell whose they are.
        if (parent.matches(".task:not([role])")) {
          parent.setAttribute("role", "group");
          parent.setAttribute("aria-label", `Task: ${sectionTitle}`);
        }
      }
      children.get(parent)?.push(this.show(node, step, before.entries));
    }
    children.get(this.bar)?.push(this.figureToggle);
    // Tab would pass every later task on its way to the stage, and each would take the stage over.
    for (const node of nodes.filter(({ role }) => role === "section")) {
      const parent = box(this.text, `${this.title?.label} ${node.id}`, "section");
      const skip = box(parent, `${this.title?.label} ${node.id} figure`, "button");
      const words = node.on ? "Go to the figure" : `Go to the figure: ${node.label}`;
      if (skip.textContent === words) continue;
      Object.assign(skip, { className: "skip", textContent: words });
      skip.onclick = () => this.toFigure(node);
    }
    for (const [parent, wanted] of children) arrange(parent, wanted);

    // Moving an element drops its focus.
    if (focused instanceof HTMLElement && focused.isConnected && focused !== document.activeElement)
      focused.focus({ preventScroll: true });
    const next = nodes.find((node) => node.id === focus);
    if (next) this.lead(next);
    this.updating = false;
  }

  private keyOf(node: MirrorNode): string {
    return `${node.region === "bar" ? "" : this.title?.label} ${node.role} ${node.id}`;
  }

  private show(node: MirrorNode, step: string, known: Map<string, Entry>): HTMLElement {
    const key = this.keyOf(node);
    const entry = known.get(key) ?? this.add(node, step);
    this.entries.set(key, entry);
    const { element } = entry.stand;
    const content = JSON.stringify({ ...node, rect: undefined });
    if (content !== entry.content) {
      entry.content = content;
      entry.stand.update(node);
      element.className = `${node.role === "prose" ? "words" : node.role} ${node.look ?? ""}`;
    }
    return element;
  }

  private add(node: MirrorNode, step: string): Entry {
    const chapter = this.title?.value ?? "";
    const stand = standFor(
      node,
      (action) => {
        if (!this.updating) this.send({ type: "action", id: node.id, ...action });
      },
      () => CHAPTER_VALUES[chapter]?.[step],
    );
    stand.element.dataset.node = node.id;
    if (node.role === "section" || node.role === "title") stand.element.tabIndex = -1;
    return { stand, content: "" };
  }

  /** Takes the reader to a node. Unlike scrollIntoView(), this never scrolls a page around the lab. */
  private lead(node: MirrorNode): void {
    const element = this.entries.get(this.keyOf(node))?.stand.element;
    if (!element) return;
    const isPlace = node.role === "section" || node.role === "title";
    if (isPlace) this.scrollTo(node.role === "title" ? undefined : element);
    if (document.hasFocus()) element.focus({ preventScroll: isPlace });
  }

  private scrollTo(heading: Element | undefined): void {
    const margin = this.bar.offsetHeight + 24;
    scrollTo(0, heading ? heading.getBoundingClientRect().top + scrollY - margin : 0);
    this.reached = this.notePlace();
  }

  private readingLine(): number {
    const top = this.bar.offsetHeight;
    const pane = this.pane.getBoundingClientRect();
    const bottom = pane.left === 0 && pane.height > 0 ? pane.top : innerHeight;
    return top + READING_LINE * (bottom - top);
  }

  /** Gives the id of the section on screen. */
  private notePlace(): string {
    const line = this.readingLine();
    const sections = [...this.text.querySelectorAll<HTMLElement>("section[data-section]")];
    const passed = sections.filter((section) => section.getBoundingClientRect().top <= line);
    const section = passed.at(-1) ?? sections[0];
    if (!section) return "";
    const { top, height } = section.getBoundingClientRect();
    this.place = { section, share: (line - top) / height, width: this.text.offsetWidth };
    return section.dataset.section ?? "";
  }

  /** When a phone is turned the lines break anew, and the browser keeps only the distance scrolled. */
  private keepPlace(): void {
    const width = this.text.offsetWidth;
    if (!this.place?.section.isConnected || width === 0 || width === this.place.width) return;
    this.place.width = width;
    const { top, height } = this.place.section.getBoundingClientRect();
    if (scrollY > 0) scrollBy(0, top + this.place.share * height - this.readingLine());
  }

  private goTo(section: string): void {
    if (section && !this.updating) this.send({ type: "action", id: section, kind: "activate" });
  }

  private toFigure(section: MirrorNode): void {
    if (document.documentElement.matches(".figure-hidden")) this.figureToggle.click();
    const first = this.pane.querySelector<HTMLElement>("#stage :is(.figure, input, button)");
    if (section.on) {
      (first ?? this.toText).focus();
      return;
    }
    // Another section's figure has yet to be made, so the focus waits for it in its region.
    this.goTo(section.id);
    this.pane.querySelector<HTMLElement>("[role=region]")?.focus({ preventScroll: true });
  }

  private followScroll(): void {
    // What scrolls may be a sheet that hides the article.
    if (this.text.offsetHeight === 0) return;
    this.keepPlace();
    const section = this.notePlace();
    if (section !== this.reached && !this.handLeads) this.goTo(section);
    this.reached = section;
  }

  /** A task that is being answered needs its own figure, wherever it is on the screen. */
  private followHand(target: EventTarget | null): void {
    const section = target instanceof Element && target.closest(".task")?.closest("section");
    if (!section) return;
    if (!section.matches(".current")) this.goTo(section.dataset.section ?? "");
    // A frame's scroll events come before its animation callbacks.
    this.handLeads = true;
    requestAnimationFrame(() => {
      this.handLeads = false;
    });
  }

  private followLink(event: MouseEvent): void {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const place = chapterIn(link?.getAttribute("href") ?? "");
    if (!place || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    this.send({ type: "chapter", ...place });
  }
}

/** It shows only while it has the keyboard's focus. */
function skipButton(textContent: string): HTMLButtonElement {
  const skip = { type: "button", className: "skip", textContent };
  return Object.assign(document.createElement("button"), skip);
}

/** Gives `parent` these children, and moves as few as it can. */
function arrange(parent: HTMLElement, wanted: HTMLElement[]): void {
  const kept = new Set<Element>(wanted);
  for (const child of [...parent.children]) if (!kept.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of wanted) {
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}
