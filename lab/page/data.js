// Reads the data that lab/src/page writes into the page. Positions are metres in the server's frame.

/** @typedef {{x: number, y: number}} Point */
/** @typedef {{scale: number, lengths: number[], data: string}} PackedColumn */
/** @typedef {Float64Array[]} Lanes */
/** @typedef {{kind: "goal" | "shot" | "loss", side: number, frame: number, number: number}} MatchEvent */
/** @typedef {Point & {index: number, body: number, neck: number, view: number, stamina: number, flags: number}} Shown */
/** @typedef {{ball: Point, players: Shown[]}} Scene */
/** @typedef {Point & {index: number, age: number, numbered: boolean}} Belief */
/** @typedef {Point & {label: string, zone: number, threat: number, terms: Record<string, number>}} Candidate */
/**
 * @typedef {object} AskedAction
 * @property {string} name
 * @property {string} obstacle Why it was not ready; empty if it was.
 * @property {boolean} hasPriority
 * @property {boolean} chosen
 * @property {string} remarks What it said of its reasoning, in lines.
 * @property {number} scored How many candidates it scored.
 * @property {Candidate[]} candidates The best of them.
 */
/** @typedef {{test: string, branches: {label: string, node: number}[], actions: string[]}} TreeNode */
/** @typedef {{node: number, branch: number, value: number}} TreeStep */
/**
 * @typedef {object} Thought
 * @property {Belief[]} beliefs
 * @property {AskedAction[]} actions
 * @property {{name: string, numbers: number[]}} command
 * @property {TreeNode[]} tree Of his role; empty if it has none.
 * @property {number} leaf The node that he came to, or -1.
 * @property {TreeStep[]} path The tests on the way there.
 */

const TEAM_SIZE = 11;
/** Players have the indexes 0 to 21, the left team first. Among beliefs, the ball comes after them. */
const BALL = 2 * TEAM_SIZE;
const NOBODY = -1;
const Flag = { present: 1, goalie: 2, kicked: 4, tackling: 8, booked: 16 };

/** @param {number} index */
const sideOf = (index) => (index < TEAM_SIZE ? 0 : 1);
/** @param {number} index */
const shirtOf = (index) => (index % TEAM_SIZE) + 1;
/** @param {number} side @param {number} shirt */
const indexOf = (side, shirt) => side * TEAM_SIZE + shirt - 1;
/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @param {number} value @param {number} low @param {number} high */
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @param {string} id */
function readData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** @param {PackedColumn} column @returns {Promise<Lanes>} */
async function unpackColumn({ scale, lengths, data }) {
  const text = atob(data);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; ++index) deflated[index] = text.charCodeAt(index);
  const stream = new Response(deflated).body?.pipeThrough(new DecompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let at = 0;
  return lengths.map((length) => {
    const lane = new Float64Array(length);
    for (let row = 0, steps = 0; row < length; ++row) {
      let word = 0;
      for (let shift = 0, more = true; more; shift += 7) {
        word |= (bytes[at] & 0x7f) << shift;
        more = bytes[at++] >= 0x80;
      }
      steps += (word >>> 1) ^ -(word & 1);
      lane[row] = steps / scale;
    }
    return lane;
  });
}

/** @param {Record<string, PackedColumn>} columns @returns {Promise<Record<string, Lanes>>} */
async function unpackColumns(columns) {
  const named = Object.entries(columns).map(async ([name, column]) => [name, await unpackColumn(column)]);
  return Object.fromEntries(await Promise.all(named));
}

/** The truth, frame by frame. */
class Match {
  static async load() {
    const data = readData("match");
    /** @type {(PackedColumn | null)[]} */
    const zones = data.zones;
    return new Match(
      data,
      await unpackColumns(data.columns),
      await Promise.all(zones.map((z) => z && unpackColumn(z))),
    );
  }

  /** @param {any} data @param {Record<string, Lanes>} columns @param {(Lanes | null)[]} zones */
  constructor(data, columns, zones) {
    this.columns = columns;
    /** For each recorded team, the benefit of each square metre. */
    this.zones = zones;
    this.lastFrame = columns.time[0].length - 1;
    /** @type {string[]} */
    this.names = [data.names[0] || "Left", data.names[1] || "Right"];
    /** @type {string[]} */
    this.modes = data.modes;
    /** @type {string[]} */
    this.notices = data.notices;
    /** @type {Record<number, string | undefined>} Of the recorded players, by index. */
    this.roles = data.roles;
    /** @type {Record<string, number[]>} */
    this.statistics = data.statistics;
    /** @type {MatchEvent[]} */
    this.events = data.events;
    this.events.sort((a, b) => a.frame - b.frame);
  }

  /** @param {number} frame */
  momentAt(frame) {
    return { time: this.columns.time[0][frame], stoppage: this.columns.stoppage[0][frame] };
  }

  /** The first frame at or after that moment. @param {number} time */
  frameAt(time, stoppage = 0) {
    const stoppages = this.columns.stoppage[0];
    const frame = this.columns.time[0].findIndex((t, at) => t > time || (t === time && stoppages[at] >= stoppage));
    return frame < 0 ? this.lastFrame : frame;
  }

  /** @param {number} frame */
  modeAt(frame) {
    return this.modes[this.columns.mode[0][frame]];
  }

  /** Between two frames, things glide, unless they were put somewhere. @param {number} position @returns {Scene} */
  sceneAt(position) {
    const { ball, x, y, body, neck, view, stamina, flags } = this.columns;
    const frame = Math.floor(position);
    const next = Math.min(frame + 1, this.lastFrame);
    /** @param {Float64Array} xs @param {Float64Array} ys */
    const place = (xs, ys) => {
      const [dx, dy] = [xs[next] - xs[frame], ys[next] - ys[frame]];
      const share = Math.hypot(dx, dy) > 4 ? 0 : position - frame;
      return { x: xs[frame] + dx * share, y: ys[frame] + dy * share };
    };
    const players = x.map((xs, index) => ({
      ...place(xs, y[index]),
      index,
      body: body[index][frame],
      neck: neck[index][frame],
      view: view[index][frame],
      stamina: stamina[index][frame],
      flags: flags[index][frame],
    }));
    return { ball: place(ball[0], ball[1]), players: players.filter((player) => player.flags & Flag.present) };
  }
}

/** What one player believed and weighed. It is unpacked only when he is selected. */
class Mind {
  /** @param {number} index */
  static async load(index) {
    const data = readData(`mind-${index}`);
    return data && new Mind(data, await unpackColumns(data.columns));
  }

  /** @param {any} data @param {Record<string, Lanes>} columns */
  constructor(data, columns) {
    this.columns = columns;
    /** @type {string[]} */
    this.words = data.words;
    /** @type {string[]} */
    this.terms = data.terms;
    /** @type {number[][][]} */
    const scans = data.scans;
    this.scans = scans.map((scan) =>
      scan.map(([name, obstacle, hasPriority, chosen, remarks]) => ({
        name: this.words[name],
        obstacle: this.words[obstacle],
        hasPriority: hasPriority === 1,
        chosen: chosen === 1,
        remarks: this.words[remarks],
        lane: data.actions.indexOf(this.words[name]),
      })),
    );

    /** @type {TreeNode[]} */
    this.tree = data.tree;
    /** @type {{node: number, branch: number}[][]} The way to each node, whose parent comes before it. */
    const ways = [[]];
    this.tree.forEach(({ branches }, node) =>
      branches.forEach((child, branch) => (ways[child.node] = [...ways[node], { node, branch }])),
    );
    const passes = this.tree.map(() => 0);

    // An action's lanes advance only when it is ready, so each row notes how far they have come.
    const times = columns.shown.map(() => 0);
    const candidates = columns.shown.map(() => 0);
    /** @type {Map<number, {row: number, starts: number[][], path: TreeStep[]}>} */
    this.rows = new Map();
    columns.frame[0].forEach((frame, row) => {
      const starts = this.scans[columns.scan[0][row]].map(({ obstacle, lane }) => {
        if (obstacle) return [];
        const start = [times[lane], candidates[lane]];
        candidates[lane] += columns.shown[lane][times[lane]++];
        return start;
      });
      const way = ways[columns.leaf[0][row]] ?? [];
      const path = way.map((step) => ({ ...step, value: columns.testValue[step.node][passes[step.node]++] }));
      this.rows.set(frame, { row, starts, path });
    });
  }

  /** @param {number} lane @param {number} at @returns {Candidate} */
  candidateAt(lane, at) {
    /** @param {string} column */
    const read = (column) => this.columns[column][lane][at];
    return {
      label: this.words[read("kind")] + (read("receiver") ? ` to\u00a0${read("receiver")}` : ""),
      x: read("targetX"),
      y: read("targetY"),
      zone: read("zone"),
      threat: read("threat"),
      terms: Object.fromEntries(this.terms.map((term) => [term, read(term)])),
    };
  }

  /** Null if he did not act in that frame. @param {number} frame @returns {Thought | null} */
  thoughtAt(frame) {
    const found = this.rows.get(frame);
    if (!found) return null;
    const { row, starts, path } = found;
    const { x, y, age, numbered, scan, scored, shown, command, leaf } = this.columns;
    const beliefs = age.map((ages, index) => ({
      index,
      x: x[index][row],
      y: y[index][row],
      age: ages[row],
      numbered: numbered[index][row] === 1,
    }));
    const actions = this.scans[scan[0][row]].map((action, asked) => {
      if (action.obstacle) return { ...action, scored: 0, candidates: [] };
      const [time, first] = starts[asked];
      const length = shown[action.lane][time];
      const candidates = Array.from({ length }, (_, rank) => this.candidateAt(action.lane, first + rank));
      return { ...action, scored: scored[action.lane][time], candidates };
    });
    const [name, ...numbers] = command.map((lane) => lane[row]);
    return {
      beliefs: beliefs.filter((b) => b.age >= 0),
      actions,
      command: { name: this.words[name], numbers },
      tree: this.tree,
      leaf: leaf[0][row],
      path,
    };
  }
}
