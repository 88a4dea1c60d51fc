// The canvas: its size, its pointer and its WebGL context. The page itself scrolls, and the canvas
// stays put over the viewport, so the wheel and a finger behave as they do on any page.
import type { Lab } from "./api.ts";
import type { Message } from "./protocol.ts";
import { pixelRatioGauge } from "./safari.ts";

/** How many pixels a finger may move without meaning to. */
const FINGER_SLIP = 6;

function feedPointer({ engine, parts }: Lab, stage: HTMLElement, canvas: HTMLCanvasElement): void {
  const feed = parts.onceComplete((message: Message) => engine.send(message));
  const send = (event: PointerEvent, present: boolean): void => {
    if (!event.isPrimary) return;
    const box = canvas.getBoundingClientRect();
    const place = present ? { x: event.clientX - box.left, y: event.clientY - box.top } : {};
    feed({
      type: "pointer",
      source: event.pointerType,
      down: present && (event.buttons & 1) !== 0,
      ...place,
    });
  };
  /** A finger on a figure, for as long as it may still turn out to scroll the page. */
  let undecided: PointerEvent | undefined;
  const press = (): void => {
    if (undecided) send(undecided, true);
    undecided = undefined;
  };
  stage.addEventListener("pointerdown", (event) => {
    const figure = (event.target as Element).closest<HTMLElement>(".figure");
    // With capture, a release outside the lab still arrives.
    figure?.setPointerCapture(event.pointerId);
    undecided = event;
    if (event.pointerType !== "touch" || !figure || figure.style.touchAction === "none") press();
  });
  stage.addEventListener("pointermove", (event) => {
    const [dx, dy] = [event.x - (undecided?.x ?? 0), event.y - (undecided?.y ?? 0)];
    if (Math.abs(dx) > Math.max(Math.abs(dy), FINGER_SLIP)) press();
    if (!undecided) send(event, true);
  });
  stage.addEventListener("pointerup", (event) => {
    press();
    send(event, true);
  });
  stage.addEventListener("pointercancel", (event) => {
    undecided = undefined;
    send(event, false);
  });
  // A lifted finger stays where it was, so that a tap shows what hovering would.
  stage.addEventListener(
    "pointerleave",
    (event) => event.pointerType !== "touch" && send(event, false),
  );
}

function onPixelRatioChange(listener: () => void): void {
  const changed = (): void => {
    listener();
    onPixelRatioChange(listener);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, {
    once: true,
  });
}

/**
 * Dear ImGui's renderer saves and restores GL state around every frame, and each of these queries
 * makes the page wait for the GPU to finish. Nothing else relies on that state, so defaults will do.
 */
function answerWithDefaults(gl: WebGL2RenderingContext): void {
  const answers = new Map<number, unknown>([
    [gl.VIEWPORT, new Int32Array(4)],
    [gl.SCISSOR_BOX, new Int32Array(4)],
    [gl.ACTIVE_TEXTURE, gl.TEXTURE0],
    [gl.UNPACK_ALIGNMENT, 4],
    [gl.BLEND_SRC_RGB, gl.ONE],
    [gl.BLEND_DST_RGB, gl.ZERO],
    [gl.BLEND_SRC_ALPHA, gl.ONE],
    [gl.BLEND_DST_ALPHA, gl.ZERO],
    [gl.BLEND_EQUATION_RGB, gl.FUNC_ADD],
    [gl.BLEND_EQUATION_ALPHA, gl.FUNC_ADD],
  ]);
  const ask = gl.getParameter.bind(gl);
  gl.getParameter = (name) => answers.get(name) ?? ask(name);
}

/** Asks for the context while the module is on its way, as that can take a browser a while. */
export function prepareScreen(canvas: HTMLCanvasElement): void {
  const gl = canvas.getContext("webgl2", { alpha: false, depth: false, antialias: false });
  if (gl) answerWithDefaults(gl);
}

/** After prepareScreen(). False if the browser gives no WebGL 2. */
export function openScreen(lab: Lab, stage: HTMLElement, canvas: HTMLCanvasElement): boolean {
  const { module, engine } = lab;
  if (!module.openCanvas(canvas)) return false;

  const redraw = (): void => engine.send({ type: "redraw" });
  const pixelRatio = pixelRatioGauge(redraw);
  let lastFrame = performance.now();
  const draw = (): void => {
    // A hidden frame has no size.
    const width = Math.max(canvas.clientWidth, 200);
    const height = Math.max(canvas.clientHeight, 50);
    // Dear ImGui rounds its framebuffer down as well.
    const ratio = Math.fround(pixelRatio());
    const [across, down] = [
      Math.floor(Math.fround(width * ratio)),
      Math.floor(Math.fround(height * ratio)),
    ];
    if (canvas.width !== across) canvas.width = across;
    if (canvas.height !== down) canvas.height = down;
    const scroll = canvas.getBoundingClientRect().top - stage.getBoundingClientRect().top;
    const now = performance.now();
    module.draw(width, height, ratio, Math.round(scroll), Math.max(now - lastFrame, 0.1) / 1000);
    lastFrame = now;
  };
  engine.draw = draw;

  new ResizeObserver(redraw).observe(canvas);
  onPixelRatioChange(redraw);
  // Beside an article, the canvas scrolls in a pane of its own.
  addEventListener("scroll", redraw, { passive: true, capture: true });
  feedPointer(lab, stage, canvas);

  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // which asks for it back
    engine.draw = undefined;
    module.setContextLost(true);
  });
  canvas.addEventListener("webglcontextrestored", () => {
    module.setContextLost(false);
    engine.draw = draw;
    redraw();
  });
  return true;
}
