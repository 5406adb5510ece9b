// What is shown, and the controls that change it.

const CYCLES_A_SECOND = 10;
/** A goal is played from this many cycles before it. */
const RUN_UP = 40;

class Viewer {
  /** @param {Match} match */
  constructor(match) {
    this.match = match;
    this.pitch = new Pitch(/** @type {HTMLCanvasElement} */ (byId("pitch")), match);
    this.timeline = new Timeline(/** @type {HTMLCanvasElement} */ (byId("marks")), match);
    this.scrubber = /** @type {HTMLInputElement} */ (byId("scrubber"));
    this.cycleField = /** @type {HTMLInputElement} */ (byId("cycle"));
    this.speedMenu = /** @type {HTMLSelectElement} */ (byId("speed"));
    this.playerMenu = /** @type {HTMLSelectElement} */ (byId("player"));
    /** In frames, with a fraction while playing. */
    this.position = 0;
    this.playing = false;
    this.animation = 0;
    this.zoomed = false;
    this.showsZones = false;
    this.selected = NOBODY;
    /** @type {Mind | null} */
    this.mind = null;
    this.hovered = "";
    /** What the panels show, so that they are rebuilt only when it changes. */
    this.shownKey = "";
    this.addressTimer = 0;
  }

  get frame() {
    return Math.floor(this.position);
  }

  /** @param {number} frame */
  goTo(frame) {
    this.position = clamp(frame, 0, this.match.lastFrame);
    this.render();
  }

  /** @param {number} frames */
  step(frames) {
    this.setPlaying(false);
    this.goTo(this.frame + frames);
  }

  /** @param {MatchEvent} event */
  async goToEvent({ kind, frame, side, number }) {
    await this.select(number ? indexOf(side, number) : NOBODY);
    this.goTo(kind === "goal" ? frame - RUN_UP : frame);
    this.setPlaying(kind === "goal");
  }

  /** @param {1 | -1} way */
  skipEvent(way) {
    const ahead = this.match.events.filter(({ frame }) => (frame - this.frame) * way > 0);
    const event = ahead.at(way > 0 ? 0 : -1);
    if (!event) return;
    this.step(event.frame - this.frame);
    this.select(event.number ? indexOf(event.side, event.number) : NOBODY);
  }

  /** @param {number} index */
  async select(index) {
    this.playerMenu.value = String(index);
    if (index === this.selected) return;
    const mind = await Mind.load(index);
    if (this.playerMenu.value !== String(index)) return; // Somebody else was selected meanwhile.
    [this.selected, this.mind, this.hovered] = [index, mind, ""];
    this.render();
  }

  selectNearestToBall() {
    const scene = this.match.sceneAt(this.frame);
    this.select(nearestPlayer(scene, (player) => distance(player, scene.ball))?.index ?? NOBODY);
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    cancelAnimationFrame(this.animation);
    this.playing = playing;
    byId("play").classList.toggle("playing", playing);
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    this.goTo(playing && this.frame === this.match.lastFrame ? 0 : this.frame);
    let before = performance.now();
    /** @param {number} now */
    const advance = (now) => {
      const seconds = clamp((now - before) / 1000, 0, 0.25); // A hidden tab gets no frames, and should not skip.
      before = now;
      this.goTo(this.position + seconds * CYCLES_A_SECOND * Number(this.speedMenu.value));
      if (this.frame === this.match.lastFrame) this.setPlaying(false);
      else this.animation = requestAnimationFrame(advance);
    };
    if (playing) this.animation = requestAnimationFrame(advance);
  }

  /** @param {number} steps */
  changeSpeed(steps) {
    this.speedMenu.selectedIndex = clamp(this.speedMenu.selectedIndex + steps, 0, this.speedMenu.length - 1);
  }

  /** @param {"zoomed" | "showsZones"} setting */
  toggle(setting) {
    this[setting] = !this[setting];
    this.render();
  }

  /** The selected player's team if it was recorded, else the first that was. */
  heatSide() {
    if (!this.showsZones) return NOBODY;
    return this.mind ? sideOf(this.selected) : this.match.zones.findIndex(Boolean);
  }

  render() {
    const { match, pitch, frame } = this;
    const thought = this.mind?.thoughtAt(frame) ?? null;
    // Beliefs belong to one cycle, so the truth does not glide away from them.
    const scene = match.sceneAt(thought ? frame : this.position);
    const self = scene.players.find(({ index }) => index === this.selected);
    const options = thought ? optionsOf(thought, this.hovered) : [];
    pitch.begin(this.zoomed ? (self ?? scene.ball) : null);
    pitch.drawGround(this.heatSide());
    if (self) pitch.drawViewCone(self);
    pitch.drawTrail(scene.ball, frame);
    if (thought) drawBeliefs(pitch, scene, thought);
    if (thought) drawArrows(pitch, thought, this.selected, options);
    for (const player of scene.players) if (player !== self) pitch.drawPlayer(player, false);
    if (self) pitch.drawPlayer(self, true);
    pitch.drawBall(scene.ball);
    if (self) drawScores(pitch, scene, self, options);
    pitch.drawHeatKey(this.heatSide());
    this.timeline.draw(frame);

    const key = [frame, this.selected, this.zoomed, this.showsZones].join();
    if (key === this.shownKey) return;
    this.shownKey = key;
    showScoreboard(match, frame);
    if (this.selected !== NOBODY) showPlayerPanel(match, scene, this.selected, thought);
    this.showControls();
  }

  showControls() {
    byId("player-panel").hidden = this.selected === NOBODY;
    byId("match-panel").hidden = this.selected !== NOBODY;
    byId("zoom").ariaPressed = String(this.zoomed);
    byId("zones").ariaPressed = String(this.showsZones);
    this.scrubber.value = String(this.frame);
    if (document.activeElement !== this.cycleField)
      this.cycleField.value = String(this.match.momentAt(this.frame).time);
    // Browsers limit how often the address may change.
    clearTimeout(this.addressTimer);
    this.addressTimer = setTimeout(() => this.writeAddress(), 300);
  }

  /** The address names the moment, so that it can be passed on or reloaded. */
  writeAddress() {
    const { time, stoppage } = this.match.momentAt(this.frame);
    const parts = [
      `cycle=${time}`,
      stoppage && `stoppage=${stoppage}`,
      this.selected !== NOBODY && `player=${"lr"[sideOf(this.selected)]}${shirtOf(this.selected)}`,
      this.zoomed && "zoom",
      this.showsZones && "zones",
    ];
    history.replaceState(null, "", `#${parts.filter(Boolean).join("&")}`);
  }

  async readAddress() {
    const asked = new URLSearchParams(location.hash.slice(1));
    const [, side, shirt] = /^([lr])([1-9]|1[01])$/.exec(asked.get("player") ?? "") ?? [];
    [this.zoomed, this.showsZones] = [asked.has("zoom"), asked.has("zones")];
    this.goTo(this.match.frameAt(Number(asked.get("cycle")) || 0, Number(asked.get("stoppage")) || 0));
    await this.select(side ? indexOf("lr".indexOf(side), Number(shirt)) : NOBODY);
  }
}

/** @param {Viewer} viewer */
function bindControls(viewer) {
  const { match, scrubber, cycleField, playerMenu } = viewer;
  byId("play").addEventListener("click", () => viewer.setPlaying(!viewer.playing));
  byId("back").addEventListener("click", () => viewer.step(-1));
  byId("forward").addEventListener("click", () => viewer.step(1));
  byId("zoom").addEventListener("click", () => viewer.toggle("zoomed"));
  byId("zones").addEventListener("click", () => viewer.toggle("showsZones"));
  byId("close").addEventListener("click", () => viewer.select(NOBODY));
  scrubber.addEventListener("input", () => viewer.goTo(scrubber.valueAsNumber));
  playerMenu.addEventListener("change", () => viewer.select(Number(playerMenu.value)));
  cycleField.addEventListener("change", () => {
    if (cycleField.value) viewer.step(match.frameAt(cycleField.valueAsNumber) - viewer.frame);
  });
  addEventListener("hashchange", () => viewer.readAddress());
  new ResizeObserver(() => viewer.render()).observe(byId("pitch"));
}

/** @param {Viewer} viewer */
function bindPointer(viewer) {
  const { match, pitch, timeline } = viewer;
  /** @param {MouseEvent} event */
  const pixel = (event) => ({ x: event.offsetX, y: event.offsetY });
  /** @param {MouseEvent} event */
  const playerUnder = (event) => pitch.playerAt(match.sceneAt(viewer.frame), pixel(event));
  byId("pitch").addEventListener("click", (event) => viewer.select(playerUnder(event)));
  byId("pitch").addEventListener("mousemove", (event) => {
    byId("pitch").style.cursor = playerUnder(event) === NOBODY ? "" : "pointer";
  });
  byId("marks").addEventListener("click", (event) => {
    const found = timeline.eventAt(pixel(event));
    if (found) viewer.goToEvent(found);
    else viewer.goTo(timeline.frameAt(pixel(event)));
  });
  byId("marks").addEventListener("mousemove", (event) => {
    const found = timeline.eventAt(pixel(event));
    byId("marks").title = found ? eventText(match, found) : "";
  });
  addEventListener("mouseover", ({ target }) => {
    const hovered = (target instanceof Element && target.closest("tr")?.dataset.candidate) || "";
    if (hovered === viewer.hovered) return;
    viewer.hovered = hovered;
    viewer.render();
  });
}

/** @param {Viewer} viewer */
function bindKeys(viewer) {
  /** @type {Record<string, ((stride: number) => void) | undefined>} */
  const keys = {
    " ": () => viewer.setPlaying(!viewer.playing),
    arrowleft: (stride) => viewer.step(-stride),
    arrowright: (stride) => viewer.step(stride),
    home: () => viewer.goTo(0),
    end: () => viewer.goTo(Infinity),
    "[": () => viewer.skipEvent(-1),
    "]": () => viewer.skipEvent(1),
    "-": () => viewer.changeSpeed(-1),
    "+": () => viewer.changeSpeed(1),
    "=": () => viewer.changeSpeed(1),
    b: () => viewer.selectNearestToBall(),
    escape: () => viewer.select(NOBODY),
    z: () => viewer.toggle("zoomed"),
    h: () => viewer.toggle("showsZones"),
  };
  addEventListener("keydown", (event) => {
    if (event.target === viewer.cycleField) {
      if (event.key === "Enter") viewer.cycleField.blur();
      return;
    }
    const act = keys[event.key.toLowerCase()];
    // Some keyboards need AltGr or Option for a bracket; with other keys, a modifier means the browser's shortcut.
    if (!act || event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key))) return;
    event.preventDefault();
    act(event.shiftKey ? 10 : 1);
  });
}

/** @param {string} text */
function showNotice(text) {
  byId("notice").textContent = text;
  byId("notice").hidden = !text;
}

async function start() {
  const match = await Match.load();
  const viewer = new Viewer(match);
  document.title = `${match.names.join(" v ")} · Regista replay`;
  match.names.forEach((name, side) => {
    byId(`name-${side}`).textContent = name;
    for (let shirt = 1; shirt <= TEAM_SIZE; ++shirt) {
      viewer.playerMenu.add(new Option(`${name} ${shirt}`, String(indexOf(side, shirt))));
    }
  });
  viewer.scrubber.max = String(match.lastFrame);
  byId("zones").hidden = !match.zones.some(Boolean);
  showNotice(match.notices.join(" "));
  showMatchPanel(match, (event) => viewer.goToEvent(event));
  bindControls(viewer);
  bindPointer(viewer);
  bindKeys(viewer);
  await viewer.readAddress();
  document.body.dataset.ready = "true";
}

start().catch((error) => showNotice(`This page is damaged, or the browser is too old for it: ${error}`));
