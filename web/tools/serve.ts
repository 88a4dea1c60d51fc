// Serves dist/ and prints the address: node serve.ts [PORT]
import { serveOnPort } from "./server.ts";

try {
  console.log(`Posterior Lab is at ${await serveOnPort("dist", process.argv[2])}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
