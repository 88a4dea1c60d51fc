// The native element that stands for each kind of node. Text is only ever set as text.

import type { Action, MirrorNode, Role } from "./protocol.ts";

export interface Stand {
  element: HTMLElement;
  update(node: MirrorNode): void;
}

export type Act = (action: Action) => void;

const ARROWS: Record<string, [dx: number, dy: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string> = {},
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

function words(element: HTMLElement): Stand {
  return {
    element,
    update(node) {
      // Setting it again would have an alert spoken again.
      if (element.textContent !== node.label) element.textContent = node.label;
    },
  };
}

/** Some screen readers speak only what changes in an alert that is already in the page. */
function alert(): Stand {
  const { element, update } = words(make("p", { role: "alert" }));
  return { element, update: (node) => queueMicrotask(() => update(node)) };
}

function progress(): Stand {
  const element = make("progress", { max: "100" });
  return {
    element,
    update({ label, position = 0 }) {
      element.setAttribute("aria-label", label);
      if (position < 0) element.removeAttribute("value");
      else element.value = position;
    },
  };
}

function button(act: Act): Stand {
  const element = make("button", { type: "button" });
  element.addEventListener("click", () => act({ kind: "activate" }));
  return {
    element,
    update(node) {
      element.textContent = node.label;
      // Not `disabled`, which would drop the focus.
      element.setAttribute("aria-disabled", String(node.disabled ?? false));
      if (node.role === "toggle") element.setAttribute("aria-pressed", String(node.on ?? false));
    },
  };
}

function select(act: Act): Stand {
  const element = make("select");
  element.addEventListener("change", () =>
    act({ kind: "choose", position: element.selectedIndex }),
  );
  return {
    element,
    update({ label, options = [], position = 0 }) {
      element.setAttribute("aria-label", label);
      if (options.join("\n") !== [...element.options].map((option) => option.text).join("\n")) {
        element.replaceChildren(...options.map((text) => new Option(text)));
      }
      element.selectedIndex = position;
    },
  };
}

function slider(act: Act): Stand {
  const element = make("input", { type: "range", min: "0" });
  element.addEventListener("input", () => act({ kind: "choose", position: element.valueAsNumber }));
  return {
    element,
    update({ label, value = "", position = 0, positions = 1 }) {
      element.setAttribute("aria-label", label);
      element.setAttribute("aria-valuetext", value);
      element.max = String(positions - 1);
      element.valueAsNumber = position;
    },
  };
}

function field(act: Act): Stand {
  const element = make("input", {
    type: "text",
    autocomplete: "off",
    spellcheck: "false",
  });
  let shown = "";
  let edited = false;
  // The lab follows a formula key by key, and one goes on typing at its end.
  let ofFormula = false;
  const sendDraft = (): void => {
    if (ofFormula) act({ kind: "draft", text: element.value });
  };
  const restore = (): void => {
    edited = false;
    element.value = shown;
  };
  element.addEventListener("focus", () => ofFormula || element.select());
  element.addEventListener("input", () => {
    edited = true;
    sendDraft();
  });
  element.addEventListener("change", () => {
    edited = false;
    act({ kind: "type", text: element.value });
  });
  element.addEventListener("blur", restore);
  element.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    restore();
    sendDraft();
  });
  return {
    element,
    update({ label, value = "", on = false, look }) {
      ofFormula = look === "formula";
      element.setAttribute("aria-label", label);
      // A phone's keypad for numbers has no minus and no slash, so every field gets the keyboard.
      element.classList.toggle("words", on);
      shown = value;
      if (!edited) element.value = value;
    },
  };
}

function essay(act: Act): Stand {
  const element = make("textarea");
  element.addEventListener("input", () => act({ kind: "type", text: element.value }));
  return {
    element,
    update({ label, value = "" }) {
      element.setAttribute("aria-label", label);
      if (document.activeElement !== element) element.value = value;
    },
  };
}

function figure(act: Act): Stand {
  // As an application, it gets the arrow keys even while a screen reader runs.
  const element = make("div", {
    role: "application",
    "aria-roledescription": "figure, explored with the arrow keys",
    tabindex: "0",
  });
  element.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = ARROWS[event.key];
    if (arrow) act({ kind: "move", dx: arrow[0], dy: arrow[1] });
    else if (event.key === "Enter" || event.key === " ") act({ kind: "activate" });
    else return;
    event.preventDefault();
  });
  // A pinch on a touchpad comes as Ctrl and the wheel. Anywhere but on a map, that zooms the browser.
  const zoom = (event: WheelEvent): void => {
    if (!event.ctrlKey || !/^figure\/(map|step)\//.test(element.dataset.node ?? "")) return;
    event.preventDefault();
    act({ kind: "zoom", position: Math.round(Math.max(-100, Math.min(100, -4 * event.deltaY))) });
  };
  element.addEventListener("wheel", zoom, { passive: false });
  return {
    element,
    update({ label, on = false }) {
      element.setAttribute("aria-label", label);
      element.style.touchAction = on ? "none" : "";
    },
  };
}

function table(): Stand {
  const element = make("div", { role: "group" });
  return {
    element,
    update({ label, cells = [], on = false }) {
      const grid = make("table", { "aria-label": label });
      for (const [r, texts] of cells.entries()) {
        const row = (
          r === 0 ? grid.createTHead() : (grid.tBodies[0] ?? grid.createTBody())
        ).insertRow();
        for (const [c, text] of texts.entries()) {
          const cell =
            r === 0 || c === 0 ? make("th", { scope: r === 0 ? "col" : "row" }) : make("td");
          row.appendChild(cell).textContent = text;
        }
      }
      element.replaceChildren(grid);
      // A long table is not drawn on the canvas: this one is seen, scrolled and copied from.
      element.classList.toggle("shown", on);
      element.setAttribute("aria-label", label);
      if (on) element.tabIndex = 0;
    },
  };
}

/** Prose and choices are only in an article; see web/course/nodes.ts. */
export const STANDS: Record<Exclude<Role, "prose" | "choice">, (act: Act) => Stand> = {
  title: () => words(make("h1")),
  heading: () => words(make("h2")),
  section: () => words(make("h2")),
  text: () => words(make("p")),
  alert,
  progress,
  button,
  toggle: button,
  select,
  slider,
  field,
  essay,
  figure,
  table,
};
