// A solitaire app that needs the network only to fetch winnable deals and to hand in its results.

import { failedAs, isOver, Klondike, pageStorage } from "klondike-client";
import { Pack } from "klondike-client/offline";
import { install } from "./install.js";
import { drawTable } from "./table.js";

const SYNC_EVERY_MS = 60_000;
const NOTICES = { won: "You won!", lost: "This game is over.", stuck: "No move leads anywhere. Undo, or deal again." };

const klondike = new Klondike(new URL("..", import.meta.resolve("klondike-client")), { storage: pageStorage });
const pack = new Pack(klondike, { variant: "turn-one" }, { size: 5 });
const part = (/** @type {string} */ id) => /** @type {HTMLButtonElement} */ (document.getElementById(id));

/** @type {import("klondike-client/offline").LocalGame} */
let game;
let news = "Connecting…";

function draw() {
  const { view } = game;
  drawTable(part("table"), view, (action) => game.play(action));
  part("undo").disabled = !view.can_undo;
  part("finish").disabled = !view.can_finish;
  part("notice").textContent = view.status === "playing" ? "" : NOTICES[view.status];
  drawFigures();
}

function drawFigures() {
  const seconds = Math.floor(game.elapsedMs / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  part("figures").textContent = `Moves ${game.view.moves} · ${time}`;
}

async function drawPack() {
  const { deals, records } = await pack.counts();
  part("pack").textContent = `Winnable deals: ${deals} · To hand in: ${records} · ${news}`;
}

async function sync() {
  await drawPack();
  try {
    await klondike.playAsGuest();
    await pack.sync();
    const { offline } = (await klondike.api.getMe()).stats;
    news = `Won ${offline.won} of ${offline.played}`;
  } catch (error) {
    news = failedAs(error, "unreachable") ? "Offline" : String(/** @type {Error} */ (error).message);
  }
  await drawPack();
}

/** @param {typeof game} next */
function show(next) {
  game = next;
  game.on("change", draw);
  game.on("advance", () => isOver(game.view) && setTimeout(sync));
  draw();
}

async function deal() {
  const { deals } = await pack.counts();
  show(await pack.deal({ orRandom: true }));
  if (!deals) part("notice").textContent = "No winnable deals are left, so this one is random.";
}

install().catch((error) => console.warn("The app could not be kept for offline use.", error));
const left = await pack.current();
if (left) show(left);
else await sync().then(deal);

part("undo").onclick = () => game.play({ type: "undo" });
part("finish").onclick = () => game.play({ type: "finish" });
part("deal").onclick = () => {
  if (isOver(game.view) || !game.view.moves || confirm("Give up this game?")) void deal().then(sync);
};
document.addEventListener("visibilitychange", () => (document.hidden ? game.pause() : game.resume()));
addEventListener("online", sync);
setInterval(() => document.hidden || sync(), SYNC_EVERY_MS);
setInterval(drawFigures, 500);
void sync();
