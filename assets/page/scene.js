// Paints the host's drawings on a canvas. All lengths are in squares.

/** @import { Mark } from "./view" */
import { element } from "./elements.js";

/** Browsers round a font's size, so text is set this large and then scaled down. */
const FONT_SIZE = 64;
/** The side of the square that a car's badge fits. */
const BADGE_SQUARES = 1.8;
const BADGE_PIXELS = 96;

/** @type {WeakMap<Mark, Path2D>} */
const paths = new WeakMap();

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Mark[]} marks
 */
export function paint(pen, marks) {
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const mark of marks) {
    if ("fill" in mark) {
      pen.fillStyle = mark.colour;
      pen.fill(pathOf(mark, mark.fill));
    } else if ("stroke" in mark) {
      pen.strokeStyle = mark.colour;
      pen.lineWidth = mark.width;
      pen.stroke(pathOf(mark, mark.stroke));
    } else if ("text" in mark) {
      write(pen, mark);
    } else {
      pen.save();
      pen.clip(pathOf(mark, mark.clip));
      paint(pen, mark.marks);
      pen.restore();
    }
  }
}

/**
 * A car by itself.
 * @param {Mark[]} marks
 */
export function badge(marks) {
  const canvas = element("canvas", "badge");
  canvas.width = canvas.height = BADGE_PIXELS;
  const scale = BADGE_PIXELS / BADGE_SQUARES;
  const pen = canvas.getContext("2d");
  if (pen) {
    pen.setTransform(scale, 0, 0, scale, BADGE_PIXELS / 2, BADGE_PIXELS / 2);
    paint(pen, marks);
  }
  return canvas;
}

/**
 * @param {Mark} mark
 * @param {string} data
 */
function pathOf(mark, data) {
  const path = paths.get(mark) ?? new Path2D(data);
  paths.set(mark, path);
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Extract<Mark, { text: string }>} label
 */
function write(pen, label) {
  const scale = label.size / FONT_SIZE;
  pen.save();
  pen.translate(...label.at);
  pen.scale(scale, scale);
  pen.font = `${label.isBold ? "bold" : "normal"} ${FONT_SIZE}px Page, sans-serif`;
  pen.direction = document.documentElement.dir === "rtl" ? "rtl" : "ltr";
  pen.textAlign = "center";
  pen.fillStyle = label.colour;
  // A label's place is halfway up its capitals.
  pen.fillText(label.text, 0, FONT_SIZE * 0.35, label.width / scale);
  pen.restore();
}
