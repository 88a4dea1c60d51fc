// A static server on loopback that compresses as a real host would.
import { readdirSync, readFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
};

export interface Site {
  server: Server;
  address: string;
}

/** Serves the files directly in `folder`. Port 0 takes any that is free. */
export function serve(folder: string, port: number): Promise<Site> {
  const compressed = new Map<string, { plain: Buffer; gzipped: Buffer }>();
  const server = createServer((request, response) => {
    const name = (request.url ?? "/").replace(/^\/|\?.*/g, "") || "index.html";
    let plain: Buffer;
    try {
      if (!readdirSync(folder).includes(name)) throw new Error("not listed");
      plain = readFileSync(join(folder, name));
    } catch {
      response.writeHead(404).end("Not found");
      return;
    }

    const type = TYPES[extname(name)];
    response
      .setHeader("Content-Type", type ?? "application/octet-stream")
      .setHeader("Cache-Control", "no-cache");
    if (!type || !request.headers["accept-encoding"]?.includes("gzip")) {
      response.end(plain);
      return;
    }
    const known = compressed.get(name);
    const gzipped = known?.plain.equals(plain) ? known.gzipped : gzipSync(plain);
    compressed.set(name, { plain, gzipped });
    response.setHeader("Content-Encoding", "gzip").end(gzipped);
  });

  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      resolve({ server, address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/` });
    });
  });
}

/** Gives the address. Without a port of one's own choosing, a busy 8000 is no reason to stop. */
export async function serveOnPort(folder: string, asked?: string): Promise<string> {
  if (asked === undefined) return (await serve(folder, 8000).catch(() => serve(folder, 0))).address;
  if (!/^\d+$/.test(asked) || Number(asked) > 65_535)
    throw new Error(`The port is "${asked}", but must be a whole number from 0 to 65535.`);
  try {
    return (await serve(folder, Number(asked))).address;
  } catch (error) {
    throw new Error(`Cannot serve on port ${asked}: ${(error as Error).message}`);
  }
}
