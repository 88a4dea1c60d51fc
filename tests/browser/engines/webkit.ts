// WebKitGTK, through W3C WebDriver. Like a private window of Safari, it keeps nothing on disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { type Driver, WINDOW } from "./driver.ts";

/** WebDriver's codes. */
const KEYS = { Tab: "\uE004", Enter: "\uE007", ArrowRight: "\uE014", Control: "\uE009" };

const BROWSER_FLAGS = [
  "--automation",
  // As Safari is set at first.
  "--enable-tabs-to-links=false",
];

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function request(method: string, address: string, body?: object) {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
  return value;
}

/** WebDriver does not report a page's errors, so every script brings back the new ones. */
const watching = (script: string) => `
  if (!window.thrown) {
    window.thrown = [];
    addEventListener("error", ({ message }) => thrown.push(message));
    addEventListener("unhandledrejection", ({ reason }) => thrown.push(String(reason)));
  }
  return Promise.resolve((${script})(...arguments)).then((result) => [result, thrown.splice(0)]);`;

const down = (value: string) => ({ type: "keyDown", value });
const up = (value: string) => ({ type: "keyUp", value });

export async function webkit(env: NodeJS.ProcessEnv): Promise<Driver> {
  const port = await freePort();
  const server = spawn(process.env.WEBKIT_DRIVER ?? "WebKitWebDriver", [`--port=${port}`], {
    env: { ...env, GDK_BACKEND: "x11" },
    stdio: "ignore",
  });
  await once(server, "spawn");
  const errors: string[] = [];

  let session = `http://127.0.0.1:${port}`;
  const post = (command: string, body = {}) => request("POST", `${session}/${command}`, body);
  const keys = (actions: object[]) =>
    post("actions", { actions: [{ type: "key", id: "keys", actions }] });
  const type = (text: string) => keys([...text].flatMap((key) => [down(key), up(key)]));
  const evaluate: Driver["evaluate"] = async (script, ...args): Promise<never> => {
    const [result, thrown] = await post("execute/sync", { script: watching(`${script}`), args });
    errors.push(...thrown);
    return result as never;
  };
  try {
    await expect(() => request("GET", `${session}/status`)).toPass({ timeout: 30_000 });
    const alwaysMatch = {
      "webkitgtk:browserOptions": { args: BROWSER_FLAGS },
      timeouts: { script: 90_000 },
    };
    session += `/session/${(await post("session", { capabilities: { alwaysMatch } })).sessionId}`;
  } catch (error) {
    server.kill();
    throw error;
  }
  const bar = await evaluate(() => outerHeight - innerHeight);
  await post("window/rect", { width: WINDOW.width, height: WINDOW.height + bar });

  return {
    errors,
    goto: (url) => post("url", { url }),
    reload: () => post("refresh"),
    enterFrame: () => post("frame", { id: 0 }),
    evaluate,
    drag(...path) {
      const [first, ...rest] = path.map((place) => ({ type: "pointerMove", ...place }));
      const [press, release] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
      const actions = [first, press, ...rest, release];
      return post("actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    press: (key) => type(KEYS[key]),
    type,
    paste: () => keys([down(KEYS.Control), down("v"), up("v"), up(KEYS.Control)]),
    screenshot: async () => Buffer.from(await request("GET", `${session}/screenshot`), "base64"),
    async [Symbol.asyncDispose]() {
      await request("DELETE", session).finally(() => server.kill());
    },
  };
}
