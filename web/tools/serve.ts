// Serves a folder and prints the address: node serve.ts FOLDER [PORT]
import { serveOnPort } from "./server.ts";

const [folder = "dist", port] = process.argv.slice(2);
try {
  console.log(`Posterior Lab is at ${await serveOnPort(folder, port)}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
