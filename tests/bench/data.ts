// The peers get the pixels that the lab gets, one to a byte.
import { INK_FROM, readMnist } from "../../web/tools/mnist.ts";

export function binarized(part: "train" | "t10k") {
  const { pixels, labels } = readMnist(part);
  return { pixels: Uint8Array.from(pixels).map((grey) => Number(grey >= INK_FROM)), labels };
}
