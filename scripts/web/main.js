// Puts the page together, and shows each update from Sower in turn.
/** @import { Game, Move, News, Now, Told, Update } from "./types.js" */
import { about } from "./about.js";
import { Animator, reducedMotion } from "./animation.js";
import { Board } from "./board.js";
import { Chooser } from "./choices.js";
import { byId, complain, fill, html, prose } from "./dom.js";
import { openGallery } from "./gallery.js";
import { openLessons } from "./lessons.js";
import { send, watch } from "./link.js";
import { showMoves } from "./moves.js";
import { openPlayers } from "./players.js";
import { offerNotations, openRecord, saveRecord } from "./records.js";
import { showReview } from "./review.js";
import { setLegend, showSeats, showStatus } from "./status.js";

const STORY_LENGTH = 100; // moves
const AROUND = 200; // pixels of the table that words and buttons take
const BACKLOG = 400; // updates that may wait to be shown

let seat = "owner";
let flipped = false;
let summary = "";
/** @type {Now | undefined} */
let now;
/** @type {Told | undefined} the last move, to be watched again */
let latest;
/** @type {(Update & { game?: Game | null, again?: boolean })[]} the first is being shown */
const queue = [];

/** @param {string} words */
function caption(words = summary) {
  fill(byId("caption"), ...prose(words));
}

const board = new Board(byId("board"), () => byId("table").clientHeight - AROUND);
const chooser = new Chooser(board, caption);
const animator = new Animator(board, (words) => {
  caption(words);
  if (animator.paused) byId("spoken").textContent = words;
});

/** @param {Told} told */
function tell(told) {
  const lines = told.lines.map((line) => html("p", {}, ...prose(line)));
  const story = byId("story");
  story.append(html("li", { "data-seat": told.side }, told.heading && html("h3", {}, told.heading), ...lines));
  if (story.children.length > STORY_LENGTH) story.firstChild?.remove();
  story.scrollTop = story.scrollHeight;
  if (told.failed) complain(told.lines.join(" "));
}

/**
 * The moves that this page may play.
 * @param {Now} now
 * @returns {Move[]}
 */
function permitted({ legal, seats, turn, away, due }) {
  const isFriends = !away && seats.find(({ name }) => name === turn)?.kind === "friend";
  return due !== "bot" && due !== "rules" && (seat === "owner" ? !isFriends : isFriends && seat === turn) ? legal : [];
}

/**
 * Draws the wood, with the player's own holes on the near side.
 * @param {Game} game
 * @param {Now} now
 */
function face(game, now, afresh = false) {
  const own = seat === "owner" ? now.seats.find(({ kind }) => kind === "human")?.name : seat;
  const depth = (/** @type {Game["places"]} */ places) => places.reduce((sum, { y }) => sum + y, 0) / places.length;
  const holes = game.places.filter(({ kind }) => kind === "hole");
  const isFar = depth(holes.filter((hole) => hole.seat === own)) < depth(holes) - 0.1;
  if (!afresh && board.flipped === (isFar !== flipped)) return;
  board.flipped = isFar !== flipped;
  board.set(game);
}

/**
 * @param {Game} game
 * @param {Now} now
 */
function begin(game, now) {
  document.title = `${game.name} · Sower`;
  document.body.dataset.role = seat === "owner" ? "owner" : "friend";
  byId("name").textContent = game.name;
  byId("home").textContent = game.home;
  fill(byId("rules"), ...about(game));
  fill(byId("story"));
  setLegend(game);
  offerNotations(game);
  latest = undefined;
  summary = "";
  face(game, now, true);
}

function showControls() {
  const isPlaying = queue.length > 0 && !animator.paused;
  byId("watch").dataset.icon = isPlaying ? "pause" : "play";
  byId("watch").textContent = isPlaying ? "Pause" : "Watch";
  for (const [id, can] of Object.entries({
    watch: queue[0] ?? latest,
    step: queue[0] ?? latest,
    skip: queue[0],
    undo: now?.played || now?.result,
    redo: now?.ahead,
    hint: !now?.result,
  })) {
    byId(id).ariaDisabled = String(!can);
  }
}

/** @param {(typeof queue)[0]} update */
async function show(update) {
  const { game, told, again } = update;
  if (game) begin(game, update.now);
  for (const each of told) {
    if (each.steps && !game) {
      chooser.offer();
      document.body.dataset.busy = "";
      showControls();
      showSeats(now ?? update.now, each.side, seat);
      await animator.play(each);
    }
    if (!again) tell(each);
    if (each.steps) latest = each;
  }
  if (told.length > 0 || now?.stamp !== update.now.stamp) {
    // A lot or a pass should not hide the move before it.
    const kept = told[0]?.follows && !again ? [summary] : [];
    summary = [...kept, ...told.flatMap((each) => [each.heading ?? [], each.gist ?? each.lines].flat())].join(" ");
    chooser.hinted = told.findLast((each) => !each.steps)?.hole;
  }
  now = update.now;
  board.show(now.pits);
}

async function showAll() {
  for (; queue[0]; queue.shift()) await show(queue[0]);
  if (!now || !board.game) return;
  // The reply of a bot is skipped, or paused, with the move that it answers.
  if (now.due !== "bot" && now.due !== "rules") animator.skipping = animator.paused = animator.stepping = false;
  const legal = permitted(now);
  face(board.game, now);
  chooser.offer(now, legal);
  caption();
  showControls();
  showStatus(now, legal, seat);
  showReview(now);
  showMoves(now, seat);
  delete document.body.dataset.busy;
  document.body.dataset.stamp = now.stamp;
}

/** @param {typeof queue} updates */
function enqueue(updates) {
  if (queue.push(...updates) === updates.length && updates[0]) showAll();
}

/** @param {News} news */
function hear({ game, updates, seat: own }) {
  seat = own;
  // After a dropped connection the game comes again, and the story so far is kept.
  const isKnown = JSON.stringify(game) === JSON.stringify(board.game);
  if (isKnown && updates[0].now.stamp === (queue.at(-1)?.now ?? now)?.stamp) updates[0].told = [];
  // After an undo, say, the moves that wait to be shown no longer matter.
  const wentElsewhere = updates.some(
    ({ now, told }, i) => !told.some(({ steps }) => steps) && now.stamp !== (updates[i - 1] ?? queue.at(-1))?.now.stamp,
  );
  if (queue[0] && (game || wentElsewhere || queue.length > BACKLOG)) animator.skip();
  enqueue(updates.map((update, i) => (i === 0 && !isKnown ? { ...update, game } : update)));
}

/** Shows the last move again, unless one is being shown. */
function watchAgain() {
  if (!queue[0] && latest && now) enqueue([{ told: [latest], now, again: true }]);
}

/** @type {Record<string, () => unknown>} by the id of a button */
const actions = {
  watch() {
    animator.skipping = false;
    animator.pause(queue.length > 0 && !animator.paused);
    watchAgain();
  },
  step() {
    animator.skipping = false;
    animator.step();
    watchAgain();
  },
  skip: () => animator.skip(),
  undo: () => send({ kind: "undo" }),
  redo: () => send({ kind: "redo" }),
  hint: () => send({ kind: "hint" }),
  preview() {
    chooser.previews = !chooser.previews;
    chooser.point(undefined);
    byId("preview").ariaPressed = String(chooser.previews);
  },
  flip() {
    flipped = !flipped;
    if (board.game && now) face(board.game, now);
  },
  games: () => openGallery(board.game),
  players: openPlayers,
  learn: openLessons,
  new: () => send({ kind: "new" }),
  resign: () => send({ kind: "resign" }),
  open: openRecord,
  save: () => saveRecord(board.game),
};

/** @param {string} id */
function act(id) {
  const control = byId(id);
  if (control.ariaDisabled === "true" || !control.checkVisibility()) return;
  if (control.parentElement?.popover) control.parentElement.hidePopover();
  actions[id]();
  showControls();
}

for (const id of Object.keys(actions)) byId(id).addEventListener("click", () => act(id));

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") chooser.cancel();
  const id = Object.keys(actions).find((id) => byId(id).ariaKeyShortcuts === event.key);
  const isOnTable = event.target instanceof Element && event.target.matches("body, main *:not(select)");
  if (id && isOnTable && !(event.ctrlKey || event.metaKey || event.altKey)) act(id);
});

board.onTap = (name, event) => {
  if (queue[0]) return animator.skip();
  animator.skipping = false;
  chooser.tap(name, event);
};

const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
speed.value = localStorage.getItem("speed") ?? (reducedMotion.matches ? "0" : speed.value);
animator.pace = Number(speed.value);
speed.addEventListener("change", () => {
  animator.pace = Number(speed.value);
  localStorage.setItem("speed", speed.value);
});

watch(hear);
