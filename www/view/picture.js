// The scene on show as a PNG or SVG file.
import { clamp } from "../model/board.js";
import { PAINTERS } from "./painters.js";
import { PALETTES } from "./palette.js";
import { Pen } from "./pen.js";
import { Raster } from "./raster.js";
import { canvasSurface, svgSurface } from "./surfaces.js";

/** @import { Surface } from "./pen.js" */
/** @import { Scene } from "./scene.js" */

const LARGEST_CELL = 64;
/** iOS draws nothing on a larger canvas, and many programs refuse a larger picture. */
const LARGEST_SIDE = 4096;

/** @param {Scene} scene */
function layout({ board: { width, height } }) {
  const side = Math.max(width, height);
  const scale = clamp(Math.floor(LARGEST_SIDE / (side + 0.5)), 1, LARGEST_CELL);
  const margin = Math.min(Math.ceil(scale / 4), Math.floor((LARGEST_SIDE - side * scale) / 2));
  /** @param {Surface} surface */
  const pen = (surface) => new Pen(surface, PALETTES.light, scale, { top: 0, left: 0, bottom: height, right: width });
  return { scale, margin, pen, across: width * scale + 2 * margin, down: height * scale + 2 * margin };
}

/** @param {Scene} scene */
export function toPng(scene) {
  const { scale, margin, pen, across, down } = layout(scene);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(across, down).getContext("2d"));
  const drawing = pen(canvasSurface(context, new Raster()));
  context.fillStyle = drawing.colors.paper;
  context.fillRect(0, 0, across, down);
  context.setTransform(scale, 0, 0, scale, margin, margin);
  PAINTERS[scene.kind].paint(drawing, scene);
  return context.canvas.convertToBlob();
}

/**
 * @param {Scene} scene
 * @param {string} link goes into the description, from which Import opens the picture again
 */
export function toSvg(scene, link) {
  const { scale, margin, pen, across, down } = layout(scene);
  const elements = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}">`,
    `<desc>curlmaze #${link}</desc>`,
    `<g transform="translate(${margin} ${margin}) scale(${scale})" stroke-linecap="round" stroke-linejoin="round" text-anchor="middle" font-weight="600">`,
  ];
  PAINTERS[scene.kind].paint(pen(svgSurface(elements)), scene);
  return new Blob([`${elements.join("\n")}\n</g>\n</svg>\n`], { type: "image/svg+xml" });
}
