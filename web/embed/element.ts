// <posterior-lab>: makes an iframe with the lab in it, and talks to that frame alone.
import {
  type Answers,
  ENVELOPE,
  type Experiment,
  type LabMessage,
  type LabRequest,
  type Progress,
  type Report,
  type Result,
} from "./messages.ts";

export type { Experiment, Metrics, Progress, Report, Result } from "./messages.ts";

export interface PosteriorLabEventMap extends Omit<HTMLElementEventMap, "progress"> {
  progress: CustomEvent<Progress>;
  /** The lab on screen has come to rest after a change. */
  result: CustomEvent<Result>;
}

interface Pending {
  request: LabRequest;
  resolve(value: unknown): void;
  reject(error: Error): void;
}

/** A lab answers as soon as its page has loaded, so a longer silence means that it is not one. */
const PATIENCE_MS = 20_000;
const CONNECT: LabRequest = { type: "connect", id: 0 };

/** Known only to a classic script, which the site has beside the lab. */
const script = document.currentScript;
const besideScript = script instanceof HTMLScriptElement && script.src;

// A style element would need the page's Content Security Policy to allow inline styles.
const style = new CSSStyleSheet();
style.replaceSync(`
  :host { display: block; height: 720px }
  :host([hidden]) { display: none }
  iframe { display: block; width: 100%; height: 100%; box-sizing: border-box; border: 1px solid #8886 }`);

type Listener<Name extends keyof PosteriorLabEventMap> = (
  event: PosteriorLabEventMap[Name],
) => void;

interface TypedEvents {
  addEventListener<Name extends keyof PosteriorLabEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Name extends keyof PosteriorLabEventMap>(
    type: Name,
    listener: Listener<Name>,
    options?: boolean | EventListenerOptions,
  ): void;
}

const Base: new () => TypedEvents & HTMLElement = HTMLElement as never;

export class PosteriorLabElement extends Base {
  static readonly observedAttributes = ["src", "sandbox", "height", "label"];

  readonly #root = this.attachShadow({ mode: "open" });
  readonly #pending = new Map<number, Pending>();
  #frame: HTMLIFrameElement | undefined;
  #state: "loading" | "connected" | Error = "loading";
  #requests = 0;
  #patience = 0;

  /** Kept once the first trained model is on screen. */
  get ready(): Promise<void> {
    return this.#ask("ready");
  }

  /** Shows an experiment; kept once its first results are on screen. */
  load(experiment: Experiment | string): Promise<void> {
    return this.#ask("load", experiment);
  }

  /** Carries an experiment out. The screen stays as it is. */
  run(experiment: Experiment | string): Promise<Report> {
    return this.#ask("run", experiment);
  }

  /** What is on screen, with every default filled in. */
  experiment(): Promise<Experiment> {
    return this.#ask("experiment");
  }

  /** An address that opens what is on screen. */
  link(): Promise<string> {
    return this.#ask("link");
  }

  connectedCallback(): void {
    this.#root.adoptedStyleSheets = [style];
    addEventListener("message", this.#receive);
    this.#open();
  }

  disconnectedCallback(): void {
    removeEventListener("message", this.#receive);
    this.#close();
    this.#fail("The <posterior-lab> element was taken out of the page.");
  }

  attributeChangedCallback(name: string, before: string | null, now: string | null): void {
    if (now === before) return;
    if (name === "height") this.style.height = /^\d+$/.test(now ?? "") ? `${now}px` : (now ?? "");
    else if (name === "label") this.#frame?.setAttribute("title", this.#label());
    else if (this.#root.hasChildNodes()) this.#open();
  }

  #label(): string {
    return this.getAttribute("label") ?? "Posterior Lab";
  }

  #address(): URL | undefined {
    const src = this.getAttribute("src") ?? "";
    try {
      // A bare link, or none, means the lab beside this script.
      if (src && !src.startsWith("#")) return new URL(src, document.baseURI);
      return besideScript ? new URL(`index.html${src}`, besideScript) : undefined;
    } catch {
      return undefined;
    }
  }

  #close(): void {
    clearTimeout(this.#patience);
    this.#root.replaceChildren();
    this.#frame = undefined;
    this.#state = "loading";
  }

  #open(): void {
    this.#close();
    const address = this.#address();
    if (!address || !/^(https?|file):$/.test(address.protocol)) {
      const complaint = "<posterior-lab> needs the address of the lab in its src attribute.";
      this.#root.appendChild(document.createElement("p")).append(complaint);
      this.#fail(complaint);
      return;
    }
    const frame = document.createElement("iframe");
    const sandbox = this.getAttribute("sandbox");
    if (sandbox !== null) frame.setAttribute("sandbox", sandbox);
    // The lab keeps its saved work under this name.
    const position = [...document.querySelectorAll(this.localName)].indexOf(this);
    frame.name = `${location.pathname}${location.search}#${this.id || position}`;
    frame.title = this.#label();
    frame.allow = "clipboard-write; fullscreen";
    // A browser has few WebGL contexts to give, so a lab far down the page waits its turn.
    frame.setAttribute("loading", this.#pending.size > 0 ? "eager" : "lazy");
    frame.src = address.href;
    frame.addEventListener("load", () => {
      this.#state = "loading";
      clearTimeout(this.#patience);
      this.#patience = window.setTimeout(
        () => this.#fail(`No Posterior Lab answers at ${address.href.replace(/#.*/, "")}.`),
        PATIENCE_MS,
      );
      this.#post(CONNECT);
    });
    this.#frame = this.#root.appendChild(frame);
  }

  /** The origin that the frame has for as long as it holds the lab. */
  #origin(): string {
    const sandbox = this.#frame?.getAttribute("sandbox") ?? "allow-same-origin";
    const { protocol, origin } = new URL(this.#frame?.src ?? "about:blank");
    return protocol !== "file:" && sandbox.includes("allow-same-origin") ? origin : "*";
  }

  #post(request: LabRequest): void {
    // Inside a sandboxed page, the frame is sandboxed too and has no origin to name.
    const origin = window.origin === "null" ? "*" : this.#origin();
    this.#frame?.contentWindow?.postMessage({ ...ENVELOPE, ...request }, origin);
  }

  #ask<Type extends keyof Answers>(type: Type, given?: Experiment | string) {
    return new Promise<Answers[Type]>((resolve, reject) => {
      if (this.#state instanceof Error) throw this.#state;
      const experiment = typeof given === "string" ? given : JSON.stringify(given);
      const request = { type, id: ++this.#requests, experiment };
      this.#pending.set(request.id, { request, resolve, reject });
      if (this.#state === "connected") this.#post(request);
      else this.#frame?.setAttribute("loading", "eager");
    });
  }

  #fail(reason: string): void {
    this.#state = new Error(reason);
    for (const { reject } of this.#pending.values()) reject(this.#state);
    this.#pending.clear();
  }

  readonly #receive = ({ source, origin, data }: MessageEvent): void => {
    if (!source || source !== this.#frame?.contentWindow) return;
    if (window.origin !== "null" && ![origin, "*"].includes(this.#origin())) return;
    if (data?.protocol !== ENVELOPE.protocol || data.version !== ENVELOPE.version) return;
    const message = data as LabMessage;
    if (message.type === "progress") this.#announce("progress", message.progress);
    if (message.type === "result") this.#announce("result", message.result);
    if (message.type !== "answer") return;

    if (message.id === CONNECT.id) {
      clearTimeout(this.#patience);
      this.#state = "connected";
      // Also those that were under way when the frame was reloaded.
      for (const { request } of this.#pending.values()) this.#post(request);
    }
    const pending = this.#pending.get(message.id);
    this.#pending.delete(message.id);
    if (message.error === undefined) pending?.resolve(message.value);
    else pending?.reject(new Error(message.error));
  };

  #announce(name: "progress" | "result", detail: Progress | Result): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "posterior-lab": PosteriorLabElement;
  }
}

// Each snippet on a page may bring the script again.
if (!customElements.get("posterior-lab"))
  customElements.define("posterior-lab", PosteriorLabElement);
