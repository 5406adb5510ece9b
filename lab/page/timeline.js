// Goals, shots and lost balls along the match: the left team's above the line, the right team's below.

/** Pixels from the line. */
const MARK_OFFSETS = { loss: 10, shot: 21, goal: 21 };

class Timeline {
  /** @param {HTMLCanvasElement} canvas @param {Match} match */
  constructor(canvas, match) {
    this.pen = new Pen(canvas);
    this.match = match;
  }

  /** @param {number} frame */
  xOf(frame) {
    return (this.pen.width * frame) / Math.max(1, this.match.lastFrame);
  }

  /** @param {MatchEvent} event */
  markOf({ frame, kind, side }) {
    const x = clamp(this.xOf(frame), 6, this.pen.width - 6);
    return { x, y: this.pen.height / 2 + (side === 0 ? -1 : 1) * MARK_OFFSETS[kind] };
  }

  /** @param {number} frame */
  draw(frame) {
    const { pen } = this;
    pen.clear();
    const y = pen.height / 2;
    pen.lines(
      [
        { x: 0, y },
        { x: pen.width, y },
      ],
      { stroke: "#2b3945", width: 4 },
    );
    pen.lines(
      [
        { x: 0, y },
        { x: this.xOf(frame), y },
      ],
      { stroke: "#94a5b3", width: 4 },
    );
    for (const event of this.match.events) {
      const mark = this.markOf(event);
      const colour = TEAM_COLOURS[event.side];
      if (event.kind === "goal") pen.circle(mark, 6, { fill: colour, stroke: INK, width: 1.5 });
      if (event.kind === "shot") pen.circle(mark, 3, { stroke: colour, width: 1.25 });
      if (event.kind === "loss") {
        pen.lines(
          [-3, 3].map((reach) => ({ x: mark.x, y: mark.y + reach })),
          { stroke: colour, alpha: 0.55 },
        );
      }
    }
  }

  /** @param {Point} pixel @returns {MatchEvent | undefined} */
  eventAt(pixel) {
    /** @param {MatchEvent} event */
    const gap = (event) => distance(this.markOf(event), pixel) - (event.kind === "goal" ? 3 : 0);
    return this.match.events.filter((event) => gap(event) < 7).sort((a, b) => gap(a) - gap(b))[0];
  }

  /** @param {Point} pixel */
  frameAt(pixel) {
    return Math.round((pixel.x / this.pen.width) * this.match.lastFrame);
  }
}
