// The pitch and the truth on it.

const HALF_LENGTH = 52.5;
const HALF_WIDTH = 34;
const SURROUND = 4;
const ZOOM = 2.2;
const TRAIL_CYCLES = 14;
const HEAT_COLOURS = [
  [18, 22, 54],
  [70, 36, 110],
  [150, 48, 105],
  [222, 92, 62],
  [250, 180, 80],
];

/** @param {number} share From 0 to 1. */
function heatColour(share) {
  const position = clamp(share, 0, 1) * (HEAT_COLOURS.length - 1);
  const below = Math.min(Math.floor(position), HEAT_COLOURS.length - 2);
  return HEAT_COLOURS[below].map((low, channel) => low + (HEAT_COLOURS[below + 1][channel] - low) * (position - below));
}

/** One pixel a square metre. @param {Lanes} benefits */
function heatMap(benefits) {
  const most = Math.max(0.001, ...benefits.map((row) => Math.max(...row)));
  const pixels = benefits.flatMap((row) => [...row].flatMap((benefit) => [...heatColour(benefit / most), 255]));
  const image = new OffscreenCanvas(benefits[0].length, benefits.length);
  image.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), image.width), 0, 0);
  return { image, most };
}

class Pitch {
  /** @param {HTMLCanvasElement} canvas @param {Match} match */
  constructor(canvas, match) {
    this.pen = new Pen(canvas);
    this.match = match;
    /** @type {ReturnType<typeof heatMap>[]} Each is made when first shown. */
    this.heatMaps = [];
    this.centre = { x: 0, y: 0 };
    /** Pixels a metre. */
    this.scale = 1;
    /** Of a player, in pixels: about his reach, but never too small to read his number. */
    this.radius = 1;
  }

  /** Starts a picture of the whole pitch, or of the part around `focus`. @param {Point | null} focus */
  begin(focus) {
    const { pen } = this;
    pen.clear();
    const [reachX, reachY] = [HALF_LENGTH + SURROUND, HALF_WIDTH + SURROUND];
    this.scale = Math.max(0.1, Math.min(pen.width / reachX, pen.height / reachY) / 2) * (focus ? ZOOM : 1);
    const slackX = Math.max(0, reachX - pen.width / this.scale / 2);
    const slackY = Math.max(0, reachY - pen.height / this.scale / 2);
    this.centre = { x: clamp(focus?.x ?? 0, -slackX, slackX), y: clamp(focus?.y ?? 0, -slackY, slackY) };
    this.radius = clamp(1.15 * this.scale, 6, 14);
  }

  /** Metres to pixels. @param {Point} point */
  at({ x, y }) {
    const { pen, centre, scale } = this;
    return { x: pen.width / 2 + (x - centre.x) * scale, y: pen.height / 2 + (y - centre.y) * scale };
  }

  /** @param {number} side */
  heatOf(side) {
    const zones = this.match.zones[side];
    return zones && (this.heatMaps[side] ??= heatMap(zones));
  }

  /** @param {number} heatSide Whose zones to show in place of the grass, or NOBODY. */
  drawGround(heatSide) {
    const { pen } = this;
    const heat = this.heatOf(heatSide);
    pen.box({ x: 0, y: 0 }, { x: pen.width, y: pen.height }, { fill: heat ? "#10151f" : "#143626" });
    if (heat) {
      const corner = this.at({ x: -HALF_LENGTH, y: -HALF_WIDTH });
      pen.context.drawImage(heat.image, corner.x, corner.y, 2 * HALF_LENGTH * this.scale, 2 * HALF_WIDTH * this.scale);
    }
    for (let stripe = 0, width = HALF_LENGTH / 7; stripe < 14 && !heat; ++stripe) {
      const x = stripe * width - HALF_LENGTH;
      const fill = stripe % 2 ? "#1b4a33" : "#1e5138";
      pen.box(this.at({ x, y: -HALF_WIDTH }), this.at({ x: HALF_LENGTH, y: HALF_WIDTH }), { fill });
    }
    this.drawLines();
  }

  drawLines() {
    const { pen, scale } = this;
    const chalk = { stroke: "#ffffff55", width: clamp(0.16 * scale, 1, 2) };
    const spot = { fill: chalk.stroke };
    pen.box(this.at({ x: -HALF_LENGTH, y: -HALF_WIDTH }), this.at({ x: HALF_LENGTH, y: HALF_WIDTH }), chalk);
    pen.lines([this.at({ x: 0, y: -HALF_WIDTH }), this.at({ x: 0, y: HALF_WIDTH })], chalk);
    pen.circle(this.at({ x: 0, y: 0 }), 9.15 * scale, chalk);
    for (const end of [-1, 1]) {
      /** @param {number} x @param {number} y @param {Paint} paint */
      const area = (x, y, paint) => {
        const corners = [
          [HALF_LENGTH, -y],
          [x, -y],
          [x, y],
          [HALF_LENGTH, y],
        ];
        pen.lines(
          corners.map(([along, across]) => this.at({ x: end * along, y: across })),
          paint,
        );
      };
      area(36, 20.16, chalk);
      area(47, 9.16, chalk);
      area(HALF_LENGTH + 2.44, 7.01, { ...chalk, stroke: "#ffffffbb", fill: "#ffffff22" });
      const mark = this.at({ x: end * 41.5, y: 0 });
      const [inwards, spread] = [end > 0 ? Math.PI : 0, Math.acos(5.5 / 9.15)];
      pen.circle(mark, 0.25 * scale, spot);
      pen.circle(mark, 9.15 * scale, chalk, inwards - spread, inwards + spread);
    }
  }

  /** @param {number} side */
  drawHeatKey(side) {
    const { pen } = this;
    const heat = this.heatOf(side);
    if (!heat) return;
    const title = `Zone benefit for ${this.match.names[side]}:  0`;
    const [y, size, steps] = [pen.height - 11, 11, 40];
    const start = 18 + pen.textWidth(title, size);
    pen.box({ x: 4, y: y - 9 }, { x: start + 2 * steps + 40, y: y + 9 }, { fill: INK, alpha: 0.8 }, 5);
    pen.text(title, { x: start / 2 + 3, y }, size, "#fff");
    for (let step = 0; step < steps; ++step) {
      const fill = `rgb(${heatColour(step / (steps - 1)).join(" ")})`;
      pen.box({ x: start + 2 * step, y: y - 4 }, { x: start + 2 * steps, y: y + 4 }, { fill });
    }
    pen.text(heat.most.toFixed(2), { x: start + 2 * steps + 19, y }, size, "#fff");
  }

  /** @param {Shown} player */
  drawViewCone(player) {
    const { pen } = this;
    const { x, y } = this.at(player);
    const [face, half, reach] = [radians(player.body + player.neck), radians(player.view / 2), 60 * this.scale];
    const light = pen.context.createRadialGradient(x, y, 0, x, y, reach);
    light.addColorStop(0, "#ffffff40");
    light.addColorStop(1, "#ffffff00");
    pen.shape({}, (path) => {
      path.moveTo(x, y);
      path.arc(x, y, reach, face - half, face + half);
    });
    pen.context.fillStyle = light;
    pen.context.fill();
  }

  /** @param {Shown} player @param {boolean} selected */
  drawPlayer(player, selected) {
    const { pen, radius } = this;
    const centre = this.at(player);
    const colour = TEAM_COLOURS[sideOf(player.index)];
    const keeper = (player.flags & Flag.goalie) !== 0;
    const alpha = player.flags & Flag.tackling ? 0.55 : 1;
    const body = radians(player.body);
    if (selected) pen.circle(centre, radius + 4, { stroke: "#fff", width: 2 });
    if (player.flags & Flag.kicked) pen.circle(centre, radius + 4, { fill: colour, alpha: 0.35 });
    const nose = [
      [0.9, -0.6],
      [1.5, 0],
      [0.9, 0.6],
    ].map(([reach, turn]) => stepFrom(centre, reach * radius, body + turn));
    pen.circle(centre, radius + 1, { fill: INK, alpha: 0.6 });
    pen.lines(nose, { fill: colour, alpha });
    pen.circle(centre, radius - 0.75, { fill: keeper ? INK : colour, stroke: colour, width: 1.5, alpha });
    pen.text(String(shirtOf(player.index)), centre, Math.max(8, 1.15 * radius), keeper ? colour : INK);
    if (player.flags & Flag.booked) {
      const card = { x: centre.x + 0.7 * radius, y: centre.y - 1.6 * radius };
      pen.box(card, { x: card.x + 0.6 * radius, y: card.y + 0.8 * radius }, { fill: "#ffee00", stroke: INK });
    }
  }

  /** @param {Point} ball @param {number} frame */
  drawTrail(ball, frame) {
    const { pen, radius } = this;
    const [xs, ys] = this.match.columns.ball;
    for (let age = 0, later = ball; age < TRAIL_CYCLES && age <= frame; ++age) {
      const earlier = { x: xs[frame - age], y: ys[frame - age] };
      if (distance(earlier, later) > 4) break;
      const fading = 1 - age / TRAIL_CYCLES;
      pen.lines([this.at(later), this.at(earlier)], {
        stroke: "#fff",
        width: 0.3 * radius * fading,
        alpha: 0.4 * fading,
      });
      later = earlier;
    }
  }

  /** @param {Point} ball */
  drawBall(ball) {
    this.pen.circle(this.at(ball), Math.max(3, 0.45 * this.radius), { fill: "#fff", stroke: INK, width: 1.25 });
  }

  /** The player under a pointer, or NOBODY. @param {Scene} scene @param {Point} pixel */
  playerAt(scene, pixel) {
    const nearest = nearestPlayer(scene, (player) => distance(this.at(player), pixel));
    return nearest && distance(this.at(nearest), pixel) < this.radius + 14 ? nearest.index : NOBODY;
  }
}

/** @param {Scene} scene @param {(player: Shown) => number} measure @returns {Shown | undefined} */
function nearestPlayer(scene, measure) {
  return [...scene.players].sort((a, b) => measure(a) - measure(b))[0];
}
