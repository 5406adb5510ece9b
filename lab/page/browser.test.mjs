// Uses a real page in headless Chromium. REGISTA and CHROMIUM may name the two programs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const program = process.env.REGISTA ?? fileURLToPath(new URL("../../build/bin/regista", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "regista-page-"));
const game = join(folder, "game-0000");
const regista = (...words) => execFileSync(program, words.map(String), { encoding: "utf8", stdio: "pipe" });
let browser;
let outcome;

before(async () => {
  outcome = JSON.parse(
    regista("match", "default", "default", "server::half_time=40", "--page", "--json", "--out", folder),
  );
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  browser = await chromium.launch({ executablePath });
});

after(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

/** Any error in the page, and any request for another file, fails the test. */
async function openPage(context, { file = join(game, "match.html"), hash = "", width = 1440, height = 800 } = {}) {
  const page = await browser.newPage({ viewport: { width, height }, offline: true });
  const url = pathToFileURL(file).href;
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
  context.after(async () => {
    await page.close();
    assert.deepEqual(faults, []);
  });
  await page.goto(url + hash);
  await page.waitForSelector("body[data-ready]");
  return page;
}

/** The kicks of open play, from the log of commands. */
function kicksOf(side) {
  const lines = readFileSync(join(game, "match.rcl"), "utf8");
  const kick = new RegExp(String.raw`^(\d+),0\tRecv \w+_${side.toUpperCase()}_(\d+): \(kick `, "gm");
  return [...lines.matchAll(kick)].map(([, cycle, player]) => ({ side, cycle: +cycle, player: +player }));
}

/** Finds the cycle by halving the scrubber's range, since the clock stands still in stoppages. */
async function scrubTo(page, cycle) {
  await page.locator("#scrubber").evaluate((scrubber, wanted) => {
    const clockAt = (frame) => {
      scrubber.value = frame;
      scrubber.dispatchEvent(new Event("input"));
      return parseInt(document.getElementById("clock").textContent);
    };
    let [low, high] = [0, Number(scrubber.max)];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = clockAt(middle) < wanted ? [middle + 1, high] : [low, middle];
    }
    clockAt(low);
  }, cycle);
  assert.equal(await page.textContent("#clock"), String(cycle));
}

async function assertPanelAgreesWithExplain(page, { side, cycle, player }) {
  const words = ["--side", side, "--cycle", cycle, "--player", player, "--candidates", 8, "--json"];
  const { team, decision } = JSON.parse(regista("explain", game, ...words));
  await page.locator("#player-name").getByText(`${team} ${player}`, { exact: true }).waitFor();
  const shown = await page
    .locator(".action")
    .evaluateAll((actions) =>
      actions.map((action) => ({
        names: action.querySelector(".name").textContent.split(", "),
        value: action.querySelector(".value").textContent,
        chosen: action.classList.contains("chosen"),
        rows: [...action.querySelectorAll("tbody tr")].map((row) => [...row.cells].map((cell) => cell.textContent)),
      })),
    );
  assert.deepEqual(shown.flatMap(({ names }) => names).sort(), decision.actions.map(({ name }) => name).sort());
  for (const action of decision.actions) {
    const block = shown.find(({ names }) => names.includes(action.name));
    assert.equal(block.chosen, action.name === decision.chosen);
    if (!action.ready) assert.equal(block.value, action.obstacle);
    assert.ok(block.rows.length >= Math.min(3, action.scored));
    block.rows.forEach(([label, zone, threat, ...numbers], rank) => {
      const c = action.candidates[rank];
      const expected = [
        c.receiver ? `${c.kind} to\u00a0${c.receiver}` : c.kind,
        String(c.zone),
        String(c.threat ?? "-"),
      ];
      assert.deepEqual([label, zone, threat], expected);
      [c.zone_benefit, c.learned, c.follow_up, c.loss, c.chance, c.estimate].forEach((number, term) => {
        assert.ok(Math.abs(numbers[term] - number) < 0.000501, `${action.name}: ${numbers[term]} is not ${number}`);
      });
    });
  }
}

test("the numbers shown are those of explain", async (context) => {
  const page = await openPage(context);
  for (const side of ["l", "r"]) {
    const kicks = kicksOf(side);
    for (const kick of [kicks[1], kicks.at(-1)]) {
      for (const player of [kick.player, 1]) {
        await scrubTo(page, kick.cycle);
        await page.selectOption("#player", String((side === "l" ? 0 : 11) + player - 1));
        await assertPanelAgreesWithExplain(page, { ...kick, player });
      }
    }
  }
});

test("a click selects the player who stands there in the log", async (context) => {
  const page = await openPage(context, { hash: "#cycle=100" });
  const state = /^\(show 100 .*/m.exec(readFileSync(join(game, "match.rcg"), "utf8"))[0];
  const [, x, y] = /\(\(r 1\) \S+ \S+ (\S+) (\S+)/.exec(state);
  const { width, height } = await page.locator("#pitch").boundingBox();
  const scale = Math.min(width / 113, height / 76);
  await page.click("#pitch", { position: { x: width / 2 + x * scale, y: height / 2 + y * scale } });
  await assertPanelAgreesWithExplain(page, { side: "r", cycle: 100, player: 1 });
  await page.waitForURL(/#cycle=100&player=r1$/);
});

test("the keys step, play and pause, and the end shows the result", async (context) => {
  const page = await openPage(context, { hash: "#cycle=2" });
  const frame = async () => Number(await page.inputValue("#scrubber"));
  const start = await frame();
  for (const key of ["Shift+ArrowRight", "ArrowLeft", "h", "z", "+"]) await page.keyboard.press(key);
  assert.equal(await frame(), start + 9);
  assert.equal(await page.getAttribute("#zones", "aria-pressed"), "true");
  assert.equal(await page.inputValue("#speed"), "2");
  await page.keyboard.press("Space");
  await page.waitForFunction((past) => document.getElementById("scrubber").value > past, start + 12);
  await page.keyboard.press("Space");
  assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
  await page.keyboard.press("End");
  assert.equal(await page.textContent("#score"), `${outcome.goals_for} : ${outcome.goals_against}`);
  const passes = await page.locator(".statistic", { hasText: "passes" }).locator("b").allTextContents();
  assert.deepEqual(passes.map(Number), [outcome.home_totals.passes, outcome.away_totals.passes]);
});

test("nothing spills over the width of a phone", async (context) => {
  const { cycle, player } = kicksOf("l")[1];
  const page = await openPage(context, { hash: `#cycle=${cycle}&player=l${player}`, width: 360, height: 740 });
  const spills = (parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.className);
  assert.ok((await page.locator(".action table").count()) > 0);
  assert.deepEqual(await page.locator("html, .action").evaluateAll(spills), []);
});

test("a tree is drawn with the path that explain gives", async (context) => {
  const trees = join(folder, "trees");
  regista("match", "trees", "paper", "server::half_time=6", "--page", "--out", trees);
  const file = join(trees, "game-0000", "match.html");
  for (const player of [1, 10]) {
    const page = await openPage(context, { file, hash: `#cycle=50&player=l${player}`, width: 360 });
    const { decision } = JSON.parse(regista("explain", trees, "--cycle", 50, "--player", player, "--json"));
    const taken = await page.locator(".tree .taken > i").allTextContents();
    assert.deepEqual(
      taken,
      decision.path.map(({ branch }) => branch),
    );
    assert.equal(await page.textContent(".tree b"), decision.chosen);
    assert.ok((await page.locator(".tree li:not(.taken)").count()) > 2);
    for (const { test: name, value } of decision.path.filter((step) => step.test === "ball_distance")) {
      await page.getByText(`${name} = ${Number(value.toFixed(2))}`).waitFor();
    }
  }
});

test("a team's name stays text", async (context) => {
  const name = "</script><img/src=x><!--&amp;";
  const log = join(folder, "other.rcg");
  writeFileSync(log, readFileSync(join(game, "match.rcg"), "utf8").replace(/^(\(team \d+) \S+/gm, `$1 ${name}`));
  regista("view", log);
  const page = await openPage(context, { file: join(folder, "other.html"), hash: "#player=l2" });
  assert.equal(await page.textContent("#name-0"), name);
  assert.equal(await page.textContent("#player-name"), `${name} 2`);
  assert.equal(await page.locator("img").count(), 0);
});
