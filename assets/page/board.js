// The sheet: a camera on the race, a button over each target, and a small map of the whole track.
//
// In the guest's turn the camera comes so close that the targets are a thumb apart. From further
// away they cannot be tapped, and a tap brings the camera back.

/** @import { Aim, Mark, Point, Sheet, Target, View } from "./view" */
import { button, find } from "./elements.js";
import { listenForGestures } from "./gestures.js";
import { paint } from "./scene.js";

/**
 * @typedef {object} Camera
 * @property {number} x The point of the sheet that is in the middle.
 * @property {number} y
 * @property {number} scale Pixels to a square.
 */

const THUMB = 44;
const AIMING_SCALE = 45;
/** Between turns, there is time to look at the rivals and the next bend. */
const WAITING_SCALE = 18;
const MAX_SCALE = 120;
/** The longer side of the map, in pixels. */
const MAP_SIZE = 96;
const GLIDE_MILLISECONDS = 260;

export class Board {
  #surface = find("board", HTMLElement);
  #canvas = find("sheet", HTMLCanvasElement);
  #targets = find("targets", HTMLElement);
  #map = find("map", HTMLButtonElement);
  #overview = find("overview", HTMLCanvasElement);
  /** @type {Sheet | undefined} */
  #sheet;
  /** @type {View | undefined} */
  #view;
  /** @type {Aim | undefined} */
  #aim;
  /** @type {Target | undefined} */
  #chosen;
  /** @type {Map<Target, HTMLButtonElement>} */
  #buttons = new Map();
  /** @type {Camera} */
  #camera = { x: 0, y: 0, scale: 1 };
  /** @type {{ from: Camera, to: Camera, began: number } | undefined} */
  #glide;
  /** Whether the guest has moved the camera since their last turn began. */
  #isHandHeld = false;
  #isPaintDue = false;
  #onTap;

  /** @param {(target: Target) => void} onTap */
  constructor(onTap) {
    this.#onTap = onTap;
    listenForGestures(this.#surface, (from, to, zoom) => this.#drag(from, to, zoom));
    this.#targets.addEventListener("click", () => {
      if (this.#aim && this.#camera.scale < THUMB) this.#follow();
    });
    this.#map.addEventListener("click", () => this.#toggleOverview());
    new ResizeObserver(() => this.#follow(false)).observe(this.#surface);
    document.fonts.addEventListener("loadingdone", () => this.#repaint());
  }

  /**
   * @param {Sheet} sheet
   * @param {View} view
   * @param {Aim | undefined} aim
   * @param {Target | undefined} chosen
   */
  show(sheet, view, aim, chosen) {
    const isNewSheet = sheet.number !== this.#sheet?.number;
    const isNewAim = aim !== this.#aim;
    const isNewPhase = view.phase !== this.#view?.phase;
    this.#sheet = sheet;
    this.#view = view;
    this.#aim = aim;
    this.#chosen = chosen;
    this.#map.setAttribute("aria-label", sheet.words.map);
    if (isNewAim) this.#makeButtons();
    for (const [target, made] of this.#buttons) {
      made.setAttribute("aria-pressed", String(target === chosen));
    }
    if (isNewSheet || isNewPhase || (isNewAim && aim) || !this.#isHandHeld) {
      this.#follow(!isNewSheet);
    }
    this.#repaint();
  }

  #makeButtons() {
    this.#buttons.clear();
    for (const target of this.#aim?.targets ?? []) {
      const made = button("", () => this.#onTap(target));
      made.setAttribute("aria-label", target.says);
      made.hidden = true;
      this.#buttons.set(target, made);
    }
    this.#targets.replaceChildren(...this.#buttons.values());
  }

  /** @returns {Point} */
  #size() {
    return [this.#surface.clientWidth, this.#surface.clientHeight];
  }

  /** @returns {Camera} */
  #wholeSheet() {
    const [width, height] = this.#sheet?.size ?? [1, 1];
    const [across, down] = this.#size();
    const scale = Math.min(across / (width + 1), down / (height + 1), AIMING_SCALE - 5);
    return { x: width / 2, y: height / 2, scale: Math.max(scale, 0.01) };
  }

  /**
   * Shows all targets, and as much of the car as then fits. Between turns, it shows the road ahead.
   * @returns {Camera}
   */
  #closeUp() {
    const car = this.#view?.follow;
    if (!this.#aim) {
      const whole = this.#wholeSheet();
      if (!car || whole.scale > WAITING_SCALE) return whole;
      const [[x, y], [dx, dy]] = car;
      return { x: x + dx, y: y + dy, scale: WAITING_SCALE };
    }
    const points = this.#aim.targets.map((target) => target.at);
    const middle = (/** @type {0 | 1} */ axis) => {
      const values = points.map((point) => point[axis]);
      const least = Math.min(...values);
      const most = Math.max(...values);
      const centre = (least + most) / 2;
      const slack = Math.max(0, (this.#size()[axis] / AIMING_SCALE - (most - least) - 1) / 2);
      const toCar = (car?.[0][axis] ?? centre) - centre;
      const beyondEdge = Math.abs(toCar) + 1 - this.#size()[axis] / AIMING_SCALE / 2;
      // The road ahead matters more than that behind, so the camera gives way only so far.
      return centre + Math.sign(toCar) * Math.min(Math.max(beyondEdge, 0), slack / 2);
    };
    return { x: middle(0), y: middle(1), scale: AIMING_SCALE };
  }

  #follow(glides = true) {
    this.#isHandHeld = false;
    this.#moveTo(this.#closeUp(), glides);
  }

  #toggleOverview() {
    if (this.#camera.scale <= this.#wholeSheet().scale) {
      this.#follow();
    } else {
      this.#isHandHeld = true;
      this.#moveTo(this.#wholeSheet(), true);
    }
  }

  /**
   * @param {Camera} to
   * @param {boolean} glides
   */
  #moveTo(to, glides) {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const { x, y, scale } = this.#camera;
    if (!glides || isStill || (x === to.x && y === to.y && scale === to.scale)) {
      this.#glide = undefined;
      this.#camera = to;
    } else {
      this.#glide = { from: this.#camera, to, began: performance.now() };
    }
    this.#repaint();
  }

  /**
   * @param {Point} from
   * @param {Point} to
   * @param {number} zoom
   */
  #drag(from, to, zoom) {
    const old = this.#camera;
    const [across, down] = this.#size();
    const [width, height] = this.#sheet?.size ?? [1, 1];
    const scale = clamp(old.scale * zoom, this.#wholeSheet().scale, MAX_SCALE);
    const x = old.x + (from[0] - across / 2) / old.scale - (to[0] - across / 2) / scale;
    const y = old.y + (from[1] - down / 2) / old.scale - (to[1] - down / 2) / scale;
    // A target may lie beyond the edge of the sheet, but not further than the camera has been led.
    const within = (/** @type {number} */ value, /** @type {number} */ side, before = 0) =>
      clamp(value, Math.min(0, before), Math.max(side, before));
    this.#isHandHeld = true;
    this.#moveTo({ x: within(x, width, old.x), y: within(y, height, old.y), scale }, false);
  }

  #repaint() {
    if (this.#isPaintDue) return;
    this.#isPaintDue = true;
    requestAnimationFrame(() => {
      this.#isPaintDue = false;
      this.#advanceGlide();
      if (this.#sheet && this.#view) this.#paint(this.#sheet, this.#view);
    });
  }

  #advanceGlide() {
    if (!this.#glide) return;
    const { from, to, began } = this.#glide;
    const time = (performance.now() - began) / GLIDE_MILLISECONDS;
    if (time >= 1) return this.#moveTo(to, false);
    const share = time * (2 - time);
    this.#camera = {
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
      scale: from.scale + (to.scale - from.scale) * share,
    };
    this.#repaint();
  }

  /**
   * @param {Sheet} sheet
   * @param {View} view
   */
  #paint(sheet, view) {
    const layers = [sheet.marks, view.marks, this.#chosen?.marks ?? [], this.#aim?.marks ?? []];
    paintCanvas(this.#canvas, this.#size(), this.#camera, layers);
    this.#placeButtons();
    this.#map.hidden = !this.#aim && !view.follow;
    if (!this.#map.hidden) this.#paintMap(sheet, view);
  }

  #placeButtons() {
    const { x, y, scale } = this.#camera;
    const [across, down] = this.#size();
    for (const [{ at }, made] of this.#buttons) {
      // A target that moves could slip under a finger that was meant for its neighbour.
      made.hidden = scale < THUMB || this.#glide !== undefined;
      made.style.width = made.style.height = `${scale}px`;
      const left = across / 2 + (at[0] - x - 0.5) * scale;
      const top = down / 2 + (at[1] - y - 0.5) * scale;
      made.style.transform = `translate(${left}px, ${top}px)`;
    }
  }

  /**
   * @param {Sheet} sheet
   * @param {View} view
   */
  #paintMap(sheet, view) {
    const [width, height] = sheet.size;
    const scale = MAP_SIZE / Math.max(width, height);
    const [across, down] = this.#size().map((side) => side / this.#camera.scale);
    const corner = `${this.#camera.x - across / 2} ${this.#camera.y - down / 2}`;
    /** @type {Mark} */
    const frame = { stroke: `M${corner}h${across}v${down}h${-across}z`, width: 1.5 / scale, colour: "#1f5fbf" };
    const camera = { x: width / 2, y: height / 2, scale };
    this.#overview.style.width = `${width * scale}px`;
    paintCanvas(this.#overview, [width * scale, height * scale], camera, [sheet.marks, view.marks, [frame]]);
    // It keeps out of the way that the car is going.
    this.#map.classList.toggle("right", (view.follow?.[1][0] ?? 0) < 0);
    const own = this.#map.getBoundingClientRect();
    const isInTheWay = [...this.#buttons.values()].some((made) => overlap(own, made.getBoundingClientRect()));
    this.#map.style.opacity = isInTheWay ? "0.2" : "";
    this.#map.style.pointerEvents = isInTheWay ? "none" : "";
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Point} size In the page's pixels.
 * @param {Camera} camera
 * @param {Mark[][]} layers
 */
function paintCanvas(canvas, [across, down], { x, y, scale }, layers) {
  // Setting its size also clears it.
  canvas.width = Math.round(across * devicePixelRatio);
  canvas.height = Math.round(down * devicePixelRatio);
  const pen = canvas.getContext("2d");
  if (!pen) return;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.transform(scale, 0, 0, scale, across / 2 - x * scale, down / 2 - y * scale);
  for (const marks of layers) paint(pen, marks);
}

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
function overlap(one, other) {
  return one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
}

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}
