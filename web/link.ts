// A link holds an experiment or an exercise after "#v1=", as JSON that is deflated and then in base64url.
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { decodeBase64 } from "./files.ts";

const VERSION = 1;
const MOST_BYTES = 1 << 28;
/** What a link may unpack to. */
export const MOST_LINK_BYTES = 1 << 24;

export function pack(text: string): string {
  const binary = strFromU8(deflateSync(strToU8(text)), true);
  return btoa(binary).replace(/\+/g, "-").replace(/\//g, "_").replace(/=+$/, "");
}

/** Throws unless it gives JSON. */
export function unpack(payload: string, mostBytes = MOST_BYTES): string {
  const packed = decodeBase64(payload.replace(/-/g, "+").replace(/_/g, "/"));
  const decoder = new TextDecoder();
  let text = "";
  const inflate = new Inflate((part) => {
    text += decoder.decode(part, { stream: true });
    if (text.length > mostBytes) throw new Error("It unpacks to too much.");
  });
  for (let at = 0; at < packed.length; at += 4096)
    inflate.push(packed.subarray(at, at + 4096), at + 4096 >= packed.length);
  JSON.parse(text);
  return text;
}

export function linkTo(experiment: string): string {
  const url = new URL(location.href);
  url.hash = `v${VERSION}=${pack(experiment)}`;
  return url.href;
}

/** What the address or else the page itself holds, if anything. Throws if that cannot be read. */
export function experimentIn(hash: string): string | undefined {
  const match = /^#v(\d+)=(.*)$/.exec(hash);
  const inside = document.getElementById("exercise")?.textContent;
  if (!match) return inside ? unpack(inside) : undefined;
  const [, version, payload = ""] = match;
  if (Number(version) > VERSION) throw new Error("It was made by a newer version of the lab.");
  try {
    return unpack(payload, MOST_LINK_BYTES);
  } catch {
    throw new Error("It is damaged, perhaps cut short when it was copied.");
  }
}
