// Keeps a native, labelled element over everything that the lab draws. The DOM owns the focus.
import { STANDS, type Stand } from "./elements.ts";
import type { Action, Message, Mirror, MirrorNode, Region } from "./protocol.ts";

const REGIONS: Partial<Record<Region, [tag: string, label?: string]>> = {
  header: ["header"],
  controls: ["section", "Settings"],
  figures: ["div"],
  guide: ["aside", "Guide"],
};

const CLICKER: Record<string, string> = {
  PageDown: "present/next",
  PageUp: "present/back",
  Escape: "present/exit",
};

interface Entry {
  stand: Stand;
  description: HTMLElement;
  /** The node as last shown, less its place. */
  content: string;
}

export class DomMirror {
  private readonly entries = new Map<string, Entry>();
  private readonly regions = new Map<string, HTMLElement>();
  private readonly descriptions = document.createElement("div");
  private readonly status = document.createElement("p");
  /** Keeps the pointer from the settings that have scrolled under a figure. */
  private readonly cover = document.createElement("div");
  private readonly stage: HTMLElement;
  private readonly send: (message: Message) => void;
  private made = 0;
  private updating = false;
  private presenting = false;

  constructor(stage: HTMLElement, send: (message: Message) => void) {
    this.stage = stage;
    this.send = send;
    for (const [region, [tag, label]] of Object.entries(REGIONS)) {
      const element = stage.appendChild(document.createElement(tag));
      if (label) element.setAttribute("aria-label", label);
      this.regions.set(region, element);
    }
    this.cover.className = "node cover";
    this.regions.get("controls")?.after(this.cover);
    this.descriptions.hidden = true;
    this.status.setAttribute("role", "status");
    this.status.className = "node";
    stage.append(this.descriptions, this.status);

    stage.addEventListener("focusin", (event) => this.reportFocus(event.target, false));
    stage.addEventListener("focusout", () => this.reportFocus(null, false));
    stage.addEventListener("pointerdown", () =>
      this.send({ type: "focus", id: this.focusedId(), visible: false }),
    );
    // Safari leaves the focus in a field when a button is tapped, and what was typed would come late.
    const endTyping = ({ target }: Event): void => {
      const typing = document.activeElement;
      if (target instanceof HTMLButtonElement && typing instanceof HTMLInputElement) typing.blur();
    };
    stage.addEventListener("click", endTyping, { capture: true });
    addEventListener("keydown", (event) => {
      // The pointer raises a tooltip wherever the focus is.
      if (event.key === "Escape") send({ type: "dismiss" });
      const id = this.presenting && CLICKER[event.key];
      if (!id) return;
      event.preventDefault();
      send({ type: "action", id, kind: "activate" });
    });
    stage.addEventListener("keydown", (event) => {
      const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
      const typing = event.target instanceof HTMLElement && event.target.matches(".field, .essay");
      if ((key === "z" || key === "y") && !typing) {
        event.preventDefault();
        send({
          type: "action",
          id: key === "y" || event.shiftKey ? "redo" : "undo",
          kind: "activate",
        });
      } else if (event.key.startsWith("Arrow")) this.reportFocus(event.target, true);
    });
  }

  update(mirror: Mirror): void {
    this.updating = true;
    const focused = document.activeElement;
    const wanted = new Set(mirror.nodes.map(keyOf));
    for (const [key, entry] of this.entries) {
      if (wanted.has(key)) continue;
      entry.stand.element.remove();
      entry.description.remove();
      this.entries.delete(key);
    }

    for (const [name, region] of this.regions) {
      const nodes = mirror.nodes.filter((item) => item.region === name);
      // A screen reader lists an empty landmark too.
      region.hidden = nodes.length === 0 && name !== "figures";
      let next = region.firstElementChild;
      for (const node of nodes) {
        const element = this.show(node);
        if (element === next) next = element.nextElementSibling;
        else region.insertBefore(element, next);
      }
    }
    // Moving an element drops its focus.
    if (
      focused instanceof HTMLElement &&
      focused.isConnected &&
      focused !== document.activeElement
    ) {
      focused.focus({ preventScroll: true });
    }
    this.updating = false;
    // Beside an article, the page's banner and its main part are the article's.
    const reading = mirror.nodes.some((node) => node.region === "article");
    if (reading) this.regions.get("header")?.toggleAttribute("hidden", true);
    const figures = this.regions.get("figures") as HTMLElement;
    if (reading) figures.tabIndex = -1;
    else figures.removeAttribute("tabindex");
    figures.setAttribute("role", reading ? "region" : "main");
    figures.setAttribute("aria-label", reading ? "Figure" : "Results");
    this.presenting = mirror.presenting ?? false;
    const next = mirror.nodes.find((node) => node.id === mirror.focus);
    if (next) this.entries.get(keyOf(next))?.stand.element.focus();

    if (this.status.textContent !== mirror.announcement)
      this.status.textContent = mirror.announcement;
    const [top, height] = mirror.cover ?? [0, 0];
    Object.assign(this.cover.style, { top: `${top}px`, height: `${height}px` });
    this.regions.get("controls")?.style.setProperty("--covered", `${height}px`);
    this.stage.style.height = `${mirror.pageHeight}px`;
    document.documentElement.dataset.theme = mirror.dark ? "dark" : "light";
  }

  private show(node: MirrorNode): HTMLElement {
    const entry = this.entries.get(keyOf(node)) ?? this.add(node);
    const { element } = entry.stand;
    const [x, y, width, height] = node.rect;
    Object.assign(element.style, {
      left: `${x}px`,
      top: `${y}px`,
      width: `${width}px`,
      height: `${height}px`,
    });

    const content = JSON.stringify({ ...node, rect: undefined });
    if (content !== entry.content) {
      entry.content = content;
      entry.stand.update(node);
      if (element.matches("input, select"))
        element.toggleAttribute("disabled", node.disabled ?? false);
      entry.description.textContent = node.help ?? "";
      if (node.help) element.setAttribute("aria-describedby", entry.description.id);
      else element.removeAttribute("aria-describedby");
    }
    return element;
  }

  private add(node: MirrorNode): Entry {
    const stand = STANDS[node.role as keyof typeof STANDS]((action: Action) => {
      if (!this.updating) this.send({ type: "action", id: node.id, ...action });
    });
    stand.element.classList.add("node", node.role);
    stand.element.dataset.node = node.id;
    const description = this.descriptions.appendChild(document.createElement("p"));
    description.id = `description-${this.made++}`;
    const entry = { stand, description, content: "" };
    this.entries.set(keyOf(node), entry);
    return entry;
  }

  private focusedId(): string {
    return document.activeElement instanceof HTMLElement
      ? (document.activeElement.dataset.node ?? "")
      : "";
  }

  private reportFocus(target: EventTarget | null, byKey: boolean): void {
    if (this.updating) return;
    const element = target instanceof HTMLElement ? target : undefined;
    const visible = byKey || (element?.matches(":focus-visible") ?? false);
    this.send({ type: "focus", id: element?.dataset.node ?? "", visible });
  }
}

function keyOf(node: MirrorNode): string {
  return `${node.region} ${node.role} ${node.id}`;
}
