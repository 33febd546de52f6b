// Decodes a picture's pixels for the reader.

import { checkImageSize, Reading } from "#tools";
import type { InputFlags } from "./options.ts";

/** Throws `otherwise` if the bytes are no picture at all. */
export async function readPicture(
  bytes: Buffer,
  { threshold, walls, legend }: InputFlags,
  otherwise: unknown,
) {
  const { default: sharp } = await import("sharp");
  // Our own limit is checked from the header, before any pixel is decoded.
  const picture = sharp(bytes, { limitInputPixels: false, autoOrient: true, failOn: "error" });
  const damaged = ({ message }: Error) =>
    Promise.reject(
      /unsupported image format/.test(message)
        ? otherwise
        : new Error(`This picture is damaged: ${message.split("\n")[0]}`),
    );
  const { width, height } = await picture.metadata().catch(damaged);
  checkImageSize(width, height);
  if (legend) throw { cause: { code: "unused", name: "legend" } };
  const pixels = picture.toColourspace("srgb").ensureAlpha().raw();
  const { data, info } = await pixels.toBuffer({ resolveWithObject: true }).catch(damaged);
  return Reading.ofPixels(data, info.width, info.height, {
    threshold,
    hasLightWalls: walls && walls === "light",
  });
}
