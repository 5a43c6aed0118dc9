// The two things that a pen can draw on: a canvas, and the text of an SVG picture.

/** @import { Surface } from "./pen.js" */

const FONT = "system-ui, sans-serif";
/** Browsers round tiny font sizes, so text is set at this size and scaled. */
const FONT_SIZE = 20;

/**
 * @param {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} context
 * @returns {Surface}
 */
export function canvasSurface(context) {
  Object.assign(context, {
    lineCap: "round",
    lineJoin: "round",
    textAlign: "center",
    font: `600 ${FONT_SIZE}px ${FONT}`,
  });
  return {
    fill(path, fillStyle, globalAlpha) {
      Object.assign(context, { fillStyle, globalAlpha }).fill(new Path2D(path));
    },
    stroke(path, strokeStyle, lineWidth, globalAlpha, dash) {
      context.setLineDash(dash);
      Object.assign(context, { strokeStyle, lineWidth, globalAlpha }).stroke(new Path2D(path));
    },
    text(text, x, y, size, fillStyle, globalAlpha) {
      context.save();
      context.transform(size / FONT_SIZE, 0, 0, size / FONT_SIZE, x, y);
      Object.assign(context, { fillStyle, globalAlpha }).fillText(text, 0, 0.36 * FONT_SIZE);
      context.restore();
    },
  };
}

/**
 * @param {string[]} elements receives each one drawn
 * @returns {Surface}
 */
export function svgSurface(elements) {
  /** @type {(path: string, paint: string) => void} */
  const add = (path, paint) => path && elements.push(`<path d="${path.replace(/(\.\d{3})\d+/g, "$1")}" ${paint}/>`);
  return {
    fill: (path, color, alpha) => add(path, `fill="${color}" opacity="${alpha}"`),
    stroke(path, color, width, alpha, dash) {
      add(
        path,
        `fill="none" stroke="${color}" stroke-width="${width}" stroke-dasharray="${dash.join(" ") || "none"}" opacity="${alpha}"`,
      );
    },
    text(text, x, y, size, color, alpha) {
      const place = `transform="translate(${x} ${y}) scale(${size / FONT_SIZE})" y="${0.36 * FONT_SIZE}"`;
      elements.push(
        `<text ${place} font-family="${FONT}" font-size="${FONT_SIZE}" fill="${color}" opacity="${alpha}">${text}</text>`,
      );
    },
  };
}
