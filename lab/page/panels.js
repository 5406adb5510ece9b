// The scoreboard and the side panels. Text from a log only ever becomes text nodes, never markup.

/** @type {Record<string, string | undefined>} */
const TERM_HEADINGS = { zone_benefit: "benefit", follow_up: "follow" };
const STATISTICS = [
  "shots",
  "passes",
  "tackles",
  "catches",
  "corner_kicks",
  "offsides",
  "fouls",
  "yellow_cards",
  "red_cards",
];
const EVENT_NAMES = { goal: "Goal", shot: "Shot", loss: "Lost ball" };

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
/** @param {string} name */
const inWords = (name) => name.replaceAll("_", " ");

/** @param {string} tag @param {string} classes @param {(Node | string)[]} children */
function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  if (classes) made.className = classes;
  made.append(...children);
  return made;
}

/** @param {Match} match @param {number} frame */
function clockText(match, frame) {
  const { time, stoppage } = match.momentAt(frame);
  return stoppage ? `${time}+${stoppage}` : String(time);
}

/** @param {Match} match @param {MatchEvent} event */
function eventText(match, { kind, side, number, frame }) {
  return `${EVENT_NAMES[kind]} by ${match.names[side]}${number ? ` ${number}` : ""}, cycle ${clockText(match, frame)}`;
}

/** @param {Match} match @param {number} frame */
function showScoreboard(match, frame) {
  const [goals, penalties] = [match.columns.goals, match.columns.penalties].map((both) =>
    both.map((lane) => lane[frame]),
  );
  byId("score").textContent = goals.join(" : ") + (penalties.some(Boolean) ? ` (${penalties.join(" : ")})` : "");
  byId("clock").textContent = clockText(match, frame);
  const [, phase, side] = /^(.*?)(?:_([lr]))?$/.exec(match.modeAt(frame)) ?? [];
  byId("mode").replaceChildren(element("span", side ? `team side-${"lr".indexOf(side)}` : "", inWords(phase)));
}

/** @param {string} name @param {number[]} counts */
function statisticRow(name, counts, unit = "") {
  const bar = element("div", counts.some(Boolean) ? "bar" : "bar even");
  counts.forEach((count, side) => {
    if (count) bar.appendChild(element("span", `side-${side}`)).style.flexGrow = String(count);
  });
  const [left, right] = counts.map((count) => element("b", "", count + unit));
  return element("div", "statistic", left, element("span", "quiet", name), right, bar);
}

/** @param {Match} match @param {(event: MatchEvent) => void} goTo */
function showMatchPanel(match, goTo) {
  const { statistics, events } = match;
  byId("invitation").textContent = match.zones.some(Boolean)
    ? "Click a player to see what he believed and what he weighed. Click a lost ball on the timeline to see the kick that lost it."
    : "This page was made from a game log alone, so it has no player's beliefs or candidates.";
  const [left, right] = statistics.possession_cycles;
  const share = left + right ? Math.round((100 * left) / (left + right)) : 50;
  const losses = [0, 1].map((side) => events.filter((event) => event.kind === "loss" && event.side === side).length);
  byId("statistics").replaceChildren(
    statisticRow("possession", [share, 100 - share], "%"),
    statisticRow("lost balls", losses),
    ...STATISTICS.filter((name) => !name.endsWith("cards") || statistics[name].some(Boolean)).map((name) =>
      statisticRow(inWords(name), statistics[name]),
    ),
  );
  const buttons = events
    .filter(({ kind }) => kind !== "loss")
    .map((event) => {
      const label = `${EVENT_NAMES[event.kind]} ${match.momentAt(event.frame).time}`;
      const button = element("button", `${event.kind} side-${event.side}`, label);
      button.title = eventText(match, event);
      button.addEventListener("click", () => goTo(event));
      return button;
    });
  byId("events").replaceChildren(...(buttons.length ? buttons : [element("span", "quiet", "None.")]));
}

/** @param {Thought["command"]} command */
function commandText({ name, numbers: [a, b, c, d] }) {
  if (name === "nothing") return "no body command";
  if (name === "legs") return `dash, left leg ${a} at ${b}°, right leg ${c} at ${d}°`;
  if (name === "move") return `move to (${a}, ${b})`;
  return name === "dash" || name === "kick" ? `${name} ${a} at ${b}°` : `${name} ${a}°`;
}

/** @param {string} remarks */
const remarkBlocks = (remarks) => (remarks ? [element("p", "remarks", remarks)] : []);

/** @param {AskedAction} action */
function actionBlock({ name, chosen, remarks, scored, candidates }) {
  const terms = Object.keys(candidates[0].terms);
  const headings = ["", "zone", "threat", ...terms].map((term) => {
    const heading = element("th", "", TERM_HEADINGS[term] ?? inWords(term));
    heading.title = term === "threat" ? "the most dangerous opponent" : inWords(term);
    return heading;
  });
  const rows = candidates.map((candidate, rank) => {
    const { label, zone, threat } = candidate;
    const cells = [
      label,
      String(zone),
      String(threat || "-"),
      ...terms.map((term) => candidate.terms[term].toFixed(3)),
    ];
    const row = element("tr", "", ...cells.map((cell) => element("td", "", cell)));
    row.dataset.candidate = `${name} ${rank}`;
    return row;
  });
  const summary = element(
    "div",
    "",
    element("b", "name", name),
    element("span", "quiet", scored > candidates.length ? `best ${candidates.length} of ${scored}` : ""),
    element("b", "value", candidates[0].terms.estimate.toFixed(3)),
  );
  const table = element(
    "table",
    "",
    element("thead", "", element("tr", "", ...headings)),
    element("tbody", "", ...rows),
  );
  return element("div", chosen ? "action chosen" : "action", summary, ...remarkBlocks(remarks), table);
}

/**
 * The ready actions from the best down, and the others by their reason.
 * @param {string} title @param {AskedAction[]} actions
 */
function actionList(title, actions) {
  if (actions.length === 0) return [];
  const ready = actions.filter(({ obstacle }) => !obstacle);
  ready.sort((a, b) => b.candidates[0].terms.estimate - a.candidates[0].terms.estimate);
  ready.sort((a, b) => Number(b.chosen) - Number(a.chosen));
  const reasons = [...new Set(actions.map(({ obstacle }) => obstacle).filter(Boolean))].map((reason) => {
    const idle = actions.filter(({ obstacle }) => obstacle === reason);
    const names = idle.map(({ name }) => name);
    const line = element("div", "", element("b", "name", names.join(", ")), element("span", "value", reason));
    return element("div", "action idle", line, ...idle.flatMap(({ remarks }) => remarkBlocks(remarks)));
  });
  const blocks = ready.map(actionBlock);
  return [element("h2", "", title), ...(actions[0].hasPriority ? [...reasons, ...blocks] : [...blocks, ...reasons])];
}

/** @param {Scene} scene @param {Shown} self @param {Thought} thought */
function thoughtBlocks(scene, self, thought) {
  const winner = thought.actions.find(({ chosen }) => chosen);
  const [own, ball] = [self.index, BALL].map((wanted) => thought.beliefs.find(({ index }) => index === wanted));
  const ballText = ball ? `${distance(ball, scene.ball).toFixed(1)} m` : "unknown";
  const verdict = element(
    "div",
    "verdict",
    element("b", "", winner?.name ?? "No action was ready"),
    winner ? ` ${winner.candidates[0].label}` : "",
    element("div", "", `Sent: ${commandText(thought.command)}`),
    element("div", "quiet", `Error of his beliefs: self ${distance(own ?? self, self).toFixed(1)} m, ball ${ballText}`),
  );
  const keys = [
    ["truth", "truth"],
    ["belief", "belief"],
    ["arrow", "choice"],
    ["threat", "most dangerous opponent"],
  ];
  return [
    verdict,
    element("div", "legend", ...keys.map(([look, text]) => element("span", "", element("i", look), text))),
    ...actionList(
      "Priority scan: the first ready wins",
      thought.actions.filter(({ hasPriority }) => hasPriority),
    ),
    ...treeBlocks(thought),
    ...actionList(
      thought.leaf < 0 ? "Evaluation: the best estimate wins" : "The leaf: the first ready wins",
      thought.actions.filter(({ hasPriority }) => !hasPriority),
    ),
  ];
}

/** @param {Match} match @param {Scene} scene @param {number} index @param {Thought | null} thought */
function showPlayerPanel(match, scene, index, thought) {
  const self = scene.players.find((player) => player.index === index);
  const role = match.roles[index];
  const facts = [role, self ? `stamina ${Math.round(self.stamina)}` : "not on the pitch"].filter(Boolean);
  const who = byId("who");
  who.className = `who side-${sideOf(index)}`;
  byId("shirt").textContent = String(shirtOf(index));
  byId("player-name").textContent = `${match.names[sideOf(index)]} ${shirtOf(index)}`;
  byId("player-facts").textContent = facts.join(" · ");
  const absence = role ? "He made no decision in this cycle." : "He was not recorded, so only his view cone is known.";
  byId("thought").replaceChildren(
    ...(self && thought ? thoughtBlocks(scene, self, thought) : [element("p", "quiet", absence)]),
  );
}
