// Reads boards from pasted text, a file or a picture.
import * as wasm from "../pkg/curlmaze.js";

/** @import { Reading, ReadOptions } from "../pkg/curlmaze.js" */

const MOST_PICTURE_SIDE = 8192;
/** One byte past the limit is enough for the reader to refuse a file. */
const MOST_BYTES = 2 ** 26 + 1;

/**
 * @param {string | Blob} source
 * @param {ReadOptions} options
 * @returns {Promise<Reading>}
 */
export async function read(source, options) {
  if (typeof source === "string") {
    const reading = wasm.parse_puzzles(source, options);
    return reading.puzzles.length === 1 && !options.kind ? withLinkSettings(reading, source) : reading;
  }
  if (/^image\/(?!svg)/.test(source.type)) return wasm.read_picture(await pixelsOf(source));
  return wasm.parse_puzzles(new Uint8Array(await source.slice(0, MOST_BYTES).arrayBuffer()), options);
}

/**
 * A pasted link brings its settings as well as its board.
 * @param {Reading} reading
 * @param {string} source
 */
function withLinkSettings(reading, source) {
  try {
    return { ...reading, puzzles: [wasm.decode_link(source)] };
  } catch {
    return reading;
  }
}

/** @param {Blob} file */
async function pixelsOf(file) {
  const bitmap = await createImageBitmap(file).catch(() => null);
  const fits = bitmap && Math.max(bitmap.width, bitmap.height) <= MOST_PICTURE_SIDE;
  const context = fits ? new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d") : null;
  if (!bitmap || !context) {
    throw Object.assign(new Error("unreadable picture"), {
      code: "bad_picture",
      details: { limit: MOST_PICTURE_SIDE },
    });
  }
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}
