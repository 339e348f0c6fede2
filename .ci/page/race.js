// Two phones play a secret-agent championship against the computer, by taps alone.
// One is in Persian, sideways, and may store nothing. On the way, both pages are reloaded, one
// loses its network and the answer to a move, and the host is killed and started again.
//
// Usage: node race.js PROGRAM CHROMIUM [FOLDER_FOR_PICTURES]

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";
import { Phone, SIDEWAYS, UPRIGHT } from "./phone.js";

const [program, executablePath, pictures] = process.argv.slice(2);
const NAMES = ["<b>Sara</b>", "امید"];
const folder = mkdtempSync(join(tmpdir(), "racetrack-"));
const track = join(folder, "dash.track.json");
const saved = join(folder, "dash.championship.json");
let host;


/** A straight sprint, so that the best move is always the one furthest east. */
function writeTrack() {
  const line = (x) => [[x, 1], [x, 13]];
  writeFileSync(track, JSON.stringify({
    format: "racetrack-track",
    version: 1,
    name: "Dash",
    size: [40, 14],
    shapes: [{ kind: "road", points: [[6, 7], [34, 7]], width: 9 }],
    start: { line: line(6), places: [[6, 4], [6, 7], [6, 10]] },
    finish: { line: line(24) },
  }));
}

async function startHost() {
  const flags = "--seats 2 --drivers novice --preset agent --pick-places --listen 127.0.0.1:0 --json";
  const words = ["serve", track, "--then", track, "--save", saved, ...flags.split(" ")];
  host = spawn(program, words, { stdio: ["ignore", "pipe", "inherit"] });
  const [line] = await once(createInterface(host.stdout), "line");
  return JSON.parse(line).url;
}

async function get(route) {
  return (await fetch(`${link}/${route}`, { headers: { Connection: "close" } })).json();
}

async function photograph(phones, moment) {
  for (const [number, { page }] of pictures ? phones.entries() : []) {
    await page.screenshot({ path: join(pictures, `${moment}-${number}.png`) });
  }
}

/** Makes one tap's worth of progress. The targets are in the order of the legal actions. */
async function takeTurn(phone, { phase, race }) {
  if (phase === "placing") return phone.takeTarget(0);
  if (phase === "shopping") {
    const hasBought = (await phone.page.locator(".warning").count()) === 0;
    return phone.page.tap(hasBought ? "#foot .primary" : "#foot button:first-child");
  }
  const legal = (kind) => race.legal.filter((action) => kind in action).map((action) => action[kind]);
  const numberOf = (kind, wanted) => legal(kind).findIndex((change) => String(change) === wanted);
  if (legal("missile").length > 0) return phone.takeTarget(numberOf("missile", "0,0"));
  if (race.round === 3 && legal("launch").length > 0) {
    await phone.page.locator("#dock [aria-pressed]").nth(1).tap();
    return phone.takeTarget(numberOf("launch", "2,0"));
  }
  return phone.takeTarget(Math.max(numberOf("drive", "1,0"), 0));
}

/** Plays until `isDone` says so of the state, or the race is over. */
async function play(phones, isDone = () => false) {
  let state = await get("state");
  for (;;) {
    if (state.phase === "over" || state.seat < phones.length) {
      await Promise.all(phones.map((phone) => phone.waitForRevision(state.revision)));
      if (state.phase === "over" || isDone(state)) return state;
      await takeTurn(phones[state.seat], state);
    }
    state = await get(`state?after=${state.revision}`);
  }
}

async function restartHost(phones) {
  host.kill("SIGKILL");
  await once(host, "exit");
  for (const { page } of phones) await page.waitForSelector("#notice");
  await photograph(phones, "gone");
  assert.equal(await startHost(), link);
  for (const { page } of phones) await page.waitForSelector("#notice", { state: "hidden" });
}

async function loseNextAnswer({ page }) {
  const dropAnswer = async (route) => {
    await route.fetch();
    await route.abort();
  };
  await page.route("**/act?*", dropAnswer, { times: 1 });
}

async function championship(browser) {
  const phones = [
    await Phone.open(browser, link, { locale: "en-GB", viewport: UPRIGHT }),
    await Phone.open(browser, link, { locale: "fa-IR", viewport: SIDEWAYS, hasStorage: false }),
  ];
  await phones[0].join(NAMES[0]);
  await photograph(phones, "lobby");
  await phones[1].join(NAMES[1]);
  assert.equal(await phones[1].page.getAttribute("html", "dir"), "rtl");

  await play(phones, ({ phase }) => phase === "shopping");
  await photograph(phones, "garage");
  await play(phones, ({ race }) => race.round === 2);
  for (const { page } of phones) await page.reload();
  await loseNextAnswer(phones[0]);
  await play(phones, ({ race, seat }) => race.round === 3 && seat === 1);
  await photograph(phones, "racing");
  await restartHost(phones);
  await play(phones);
  await photograph(phones, "results");

  await phones[1].page.context().setOffline(true);
  await phones[0].page.tap("#foot .primary");
  await phones[1].page.context().setOffline(false);
  await phones[1].page.tap("#foot .primary");
  await phones[0].page.waitForSelector("body[data-phase=placing]", { state: "attached" });
  const { race } = await play(phones);
  await photograph(phones, "champion");

  assert.deepEqual(race.cars.slice(0, 2).map((car) => car.status), ["finished", "finished"]);
  assert.deepEqual(JSON.parse(execFileSync(program, ["replay", saved, "--json"])), race);
  for (const { page, faults } of phones) {
    assert((await page.textContent("#lists")).includes(NAMES[0]), "a name has become markup");
    assert.deepEqual(faults, []);
  }
}

writeTrack();
const link = await startHost();
const args = ["--disable-gpu", "--disable-quic"];
const browser = await chromium.launch({ executablePath, args });
try {
  await championship(browser);
  console.log("Two phones have finished a championship.");
} finally {
  host.kill();
  await browser.close();
  rmSync(folder, { recursive: true });
}
