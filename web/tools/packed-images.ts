// Writes the lab's own files of images, which src/io/image_file.hpp describes.
import { codeImages } from "./image-coding.ts";
import { type GreyImages, SIDE } from "./mnist.ts";

function imageFile(mark: string, version: number, labels: Uint8Array, body: Uint8Array): Buffer {
  const header = Buffer.alloc(20);
  header.write(mark);
  for (const [i, field] of [version, labels.length, SIDE, SIDE].entries()) {
    header.writeUInt32LE(field, 4 + 4 * i);
  }
  return Buffer.concat([header, labels, body]);
}

export function packBinarized({ labels, pixels }: GreyImages): Buffer {
  return imageFile("PLBI", 2, labels, codeImages(pixels));
}

export function packGrey({ labels, pixels }: GreyImages): Buffer {
  return imageFile("PLGI", 1, labels, pixels);
}
