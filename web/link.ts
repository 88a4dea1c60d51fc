// A link holds an experiment after "#v1=", as JSON that is deflated and then in base64url.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { decodeBase64 } from "./files.ts";

const VERSION = 1;
const MOST_BYTES = 1 << 22;

export function linkTo(experiment: string): string {
  const binary = Array.from(deflateSync(strToU8(experiment)), (byte) =>
    String.fromCharCode(byte),
  ).join("");
  const url = new URL(location.href);
  url.hash = `v${VERSION}=${btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "")}`;
  return url.href;
}

/** The experiment in an address's fragment, if it holds one. Throws if that cannot be read. */
export function experimentIn(hash: string): string | undefined {
  const match = /^#v(\d+)=(.*)$/.exec(hash);
  if (!match) return undefined;
  const [, version, payload = ""] = match;
  if (Number(version) > VERSION) throw new Error("It was made by a newer version of the lab.");
  try {
    const packed = decodeBase64(payload.replace(/-/g, "+").replace(/_/g, "/"));
    const text = strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }));
    JSON.parse(text);
    return text;
  } catch {
    throw new Error("It is damaged, perhaps cut short when it was copied.");
  }
}
