// What a test needs of a browser. Playwright drives only its own builds of Firefox and WebKit, and
// these tests run the ones that people have.

export interface Place {
  x: number;
  y: number;
}

export type Key = "Tab" | "Enter" | "ArrowRight";

export interface Driver extends AsyncDisposable {
  goto(address: string): Promise<void>;
  reload(): Promise<void>;
  /** `evaluate` then runs in the page's first frame, until another page loads. */
  enterFrame(): Promise<void>;
  /** The script runs in the page, so it sees only its arguments. */
  evaluate<Args extends unknown[], Result>(
    script: (...args: Args) => Result,
    ...args: Args
  ): Promise<Awaited<Result>>;
  /** Presses the mouse at the first place, and lets go at the last. */
  drag(...path: Place[]): Promise<void>;
  press(key: Key): Promise<void>;
  type(text: string): Promise<void>;
  /** Control and V. */
  paste(): Promise<void>;
  /** A PNG of the window. */
  screenshot(): Promise<Buffer>;
  /** What pages have thrown and not caught. */
  readonly errors: string[];
}

export const WINDOW = { width: 1280, height: 720 };
