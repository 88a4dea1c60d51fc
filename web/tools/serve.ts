// Serves dist/ and prints the address: node serve.ts [PORT]
import { serve } from "./server.ts";

const asked = process.argv[2];
try {
  // Without a port of one's own choosing, a busy 8000 is no reason to stop.
  const { address } = await (asked
    ? serve("dist", Number(asked))
    : serve("dist", 8000).catch(() => serve("dist", 0)));
  console.log(`Posterior Lab is at ${address}`);
} catch (error) {
  console.error(`Cannot serve on port ${asked}: ${(error as Error).message}`);
  process.exitCode = 1;
}
