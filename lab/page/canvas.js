// Drawing in CSS pixels.

/** @typedef {{fill?: string, stroke?: string, width?: number, dash?: number[], alpha?: number}} Paint */

const pageStyle = getComputedStyle(document.documentElement);
const TEAM_COLOURS = [pageStyle.getPropertyValue("--left"), pageStyle.getPropertyValue("--right")];
const CHOSEN_COLOUR = pageStyle.getPropertyValue("--chosen");
const FONT = getComputedStyle(document.body).fontFamily;
const INK = pageStyle.getPropertyValue("--page");

/** @param {number} degrees */
const radians = (degrees) => (degrees * Math.PI) / 180;

/** @param {Point} from @param {number} length @param {number} angle In radians. */
const stepFrom = (from, length, angle) => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});

class Pen {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.canvas = canvas;
    this.context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.width = 0;
    this.height = 0;
  }

  /** Also follows any change in the canvas's size. */
  clear() {
    const { canvas, context } = this;
    [this.width, this.height] = [canvas.clientWidth, canvas.clientHeight];
    const [width, height] = [this.width, this.height].map((size) => Math.round(size * devicePixelRatio));
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, this.width, this.height);
    context.lineCap = context.lineJoin = "round";
  }

  /** @param {Paint} paint @param {(path: CanvasRenderingContext2D) => void} trace */
  shape({ fill, stroke, width = 1, dash = [], alpha = 1 }, trace) {
    const { context } = this;
    context.beginPath();
    trace(context);
    context.globalAlpha = alpha;
    if (fill) {
      context.fillStyle = fill;
      context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.lineWidth = width;
      context.setLineDash(dash);
      context.stroke();
    }
    context.globalAlpha = 1;
  }

  /** @param {Point} centre @param {number} radius @param {Paint} paint */
  circle(centre, radius, paint, from = 0, to = 2 * Math.PI) {
    this.shape(paint, (path) => path.arc(centre.x, centre.y, radius, from, to));
  }

  /** @param {Point[]} points @param {Paint} paint */
  lines(points, paint) {
    this.shape(paint, (path) => points.forEach(({ x, y }) => path.lineTo(x, y)));
  }

  /** @param {Point} a @param {Point} b The opposite corner. @param {Paint} paint */
  box(a, b, paint, rounding = 0) {
    this.shape(paint, (path) => path.roundRect(a.x, a.y, b.x - a.x, b.y - a.y, rounding));
  }

  /** @param {Point} from @param {Point} to @param {string} colour @param {number} width */
  arrow(from, to, colour, width, alpha = 1) {
    const back = Math.atan2(from.y - to.y, from.x - to.x);
    const head = Math.min(4 + 2.5 * width, distance(from, to));
    this.lines([from, stepFrom(to, 0.9 * head, back)], { stroke: colour, width, alpha });
    this.lines([stepFrom(to, head, back - 0.4), to, stepFrom(to, head, back + 0.4)], { fill: colour, alpha });
  }

  /** @param {string} text @param {number} size */
  textWidth(text, size) {
    this.context.font = `600 ${size}px ${FONT}`;
    return this.context.measureText(text).width;
  }

  /** @param {string} text @param {Point} centre @param {number} size @param {string} colour */
  text(text, centre, size, colour, alpha = 1) {
    const { context } = this;
    const width = this.textWidth(text, size);
    context.globalAlpha = alpha;
    context.fillStyle = colour;
    context.fillText(text, centre.x - width / 2, centre.y + 0.36 * size);
    context.globalAlpha = 1;
  }
}
