// The selected player's beliefs and candidates, drawn over the truth.

const THREAT_COLOUR = "#ff5a4f";

/**
 * Dashed rings that fade with age, each tied to what it stands for.
 * @param {Pitch} pitch @param {Scene} scene @param {Thought} thought
 */
function drawBeliefs(pitch, scene, thought) {
  const { pen, radius } = pitch;
  for (const belief of thought.beliefs) {
    const isBall = belief.index === BALL;
    const colour = isBall ? "#fff" : TEAM_COLOURS[sideOf(belief.index)];
    const centre = pitch.at(belief);
    const alpha = clamp(1 - belief.age / 30, 0.4, 1);
    const size = isBall ? 0.7 * radius : radius + 1.5;
    const truth = isBall ? scene.ball : scene.players.find(({ index }) => belief.numbered && index === belief.index);
    const gap = truth ? distance(pitch.at(truth), centre) : Infinity;
    if (truth && gap > size) {
      const to = pitch.at(truth);
      const from = stepFrom(centre, size, Math.atan2(to.y - centre.y, to.x - centre.x));
      pen.lines([from, to], { stroke: colour, alpha: 0.5 * alpha });
    }
    pen.circle(centre, size, { stroke: colour, width: 1.25, dash: [2.5, 3], alpha });
    if (!isBall && gap > 1.5 * radius) {
      pen.text(belief.numbered ? String(shirtOf(belief.index)) : "?", centre, Math.max(8, radius), colour, alpha);
    }
  }
}

/** @typedef {{action: AskedAction, candidate: Candidate, best: boolean, stressed: boolean}} Option */

/**
 * What to draw, the most important first: the winner's candidates, the best of each other action, and the hovered one.
 * @param {Thought} thought @param {string} hovered "ACTION RANK", or empty. @returns {Option[]}
 */
function optionsOf(thought, hovered) {
  const options = thought.actions.flatMap((action) =>
    action.candidates.map((candidate, rank) => ({
      action,
      candidate,
      best: action.chosen && rank === 0,
      stressed: hovered === `${action.name} ${rank}`,
    })),
  );
  /** @param {Option} option */
  const weight = ({ candidate, best, stressed }) =>
    candidate.terms.estimate + (stressed ? 2000 : 0) + (best ? 1000 : 0);
  return options
    .filter(({ action, candidate, stressed }) => action.chosen || stressed || candidate === action.candidates[0])
    .sort((a, b) => weight(b) - weight(a));
}

/** @param {Pitch} pitch @param {Thought} thought @param {number} self @param {Option[]} options */
function drawArrows(pitch, thought, self, options) {
  const { pen, radius } = pitch;
  const believed = new Map(thought.beliefs.map((belief) => [belief.index, pitch.at(belief)]));
  const from = believed.get(self);
  if (!from || options.length === 0) return;
  for (const { candidate, best, stressed } of [...options].reverse()) {
    const [width, alpha] =
      best || stressed ? [clamp(0.3 * radius, 2, 3.5), 1] : [1.25, 0.25 + 0.5 * candidate.terms.chance];
    pen.arrow(from, pitch.at(candidate), best ? CHOSEN_COLOUR : "#fff", width, alpha);
  }
  const { threat } = options[0].candidate;
  const opponent = threat ? believed.get(indexOf(1 - sideOf(self), threat)) : undefined;
  if (opponent) pen.circle(opponent, radius + 5, { stroke: THREAT_COLOUR, width: 2 });
}

/**
 * Scores go beside the arrows' tips, wherever they hide no player, no more important score and not the choice.
 * @param {Pitch} pitch @param {Scene} scene @param {Shown} self @param {Option[]} options
 */
function drawScores(pitch, scene, self, options) {
  const { pen, radius } = pitch;
  const from = pitch.at(self);
  const size = clamp(1.2 * radius, 9, 12);
  const taken = scene.players.map((player) => ({ ...pitch.at(player), halfWidth: radius, halfHeight: radius }));
  const choice = options.find(({ best }) => best);
  const end = choice ? pitch.at(choice.candidate) : from;
  for (let share = 0; share <= 1; share += 1 / 16) {
    taken.push({
      x: from.x + (end.x - from.x) * share,
      y: from.y + (end.y - from.y) * share,
      halfWidth: 1,
      halfHeight: 1,
    });
  }
  // A small pitch has room for few.
  for (const { action, candidate, best, stressed } of options.slice(0, Math.round(1.4 * pitch.scale))) {
    const leads = candidate === action.candidates[0];
    const text = `${leads ? `${action.name} ` : ""}${candidate.terms.estimate.toFixed(3)}`;
    const [halfWidth, halfHeight] = [pen.textWidth(text, size) / 2 + 5, 0.75 * size];
    const tip = pitch.at(candidate);
    const onwards = Math.atan2(tip.y - from.y, tip.x - from.x);
    const gaps = best || stressed ? [3, 2 * radius] : [3];
    const spots = gaps.flatMap((gap) =>
      [0, 1, -1, 2, -2].map((turn) => ({
        x: tip.x + (halfWidth + gap) * clamp(1.4 * Math.cos(onwards + turn), -1, 1),
        y: tip.y + (halfHeight + gap) * clamp(1.4 * Math.sin(onwards + turn), -1, 1),
      })),
    );
    /** @param {Point} spot */
    const isFree = ({ x, y }) =>
      x === clamp(x, halfWidth, pen.width - halfWidth) &&
      y === clamp(y, halfHeight, pen.height - halfHeight) &&
      taken.every(
        (box) => Math.abs(box.x - x) > box.halfWidth + halfWidth || Math.abs(box.y - y) > box.halfHeight + halfHeight,
      );
    const spot = spots.find(isFree) ?? (best || stressed ? spots[0] : undefined);
    if (!spot) continue;
    taken.push({ ...spot, halfWidth: halfWidth + 2, halfHeight: halfHeight + 2 });
    const [corner, opposite] = [-1, 1].map((way) => ({ x: spot.x + way * halfWidth, y: spot.y + way * halfHeight }));
    const fill = best ? CHOSEN_COLOUR : stressed ? "#fff" : `${INK}c0`;
    pen.box(corner, opposite, { fill }, halfHeight);
    pen.text(text, spot, size, best || stressed ? INK : "#fff");
  }
}
