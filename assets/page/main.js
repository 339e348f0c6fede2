// The page of a guest. It holds no rules: it shows the host's view, and sends back what is tapped.
//
// A first tap on a target shows what it would do, and a second does it.

/** @import { Action, Aim, Sheet, Target, View } from "./view" */
import { Board } from "./board.js";
import { find } from "./elements.js";
import { Link } from "./link.js";
import { showPanel } from "./panel.js";
import { badge } from "./scene.js";

const NOTICE_MILLISECONDS = 5000;
/** Two short buzzes. */
const TURN_VIBRATION = [70, 60, 70];

const notice = find("notice", HTMLElement);
const clock = find("clock", HTMLElement);
const languageButton = find("language", HTMLButtonElement);
const joinForm = find("join", HTMLFormElement);
const nameField = find("name", HTMLInputElement);
const joinButton = find("enter", HTMLButtonElement);

/** @type {{ sheet: Sheet, view: View, aim?: Aim, chosen?: Target } | undefined} */
let shown;
/** @type {number | undefined} The revision at which an action has been sent. One is enough. */
let actedAt;
let clockTimer = 0;
let noticeTimer = 0;

const board = new Board(tap);
const link = new Link({
  onView: receive,
  onTrouble: (trouble) => tell(shown?.sheet.words[trouble]),
  onRefusal: (reason) => {
    tell(reason);
    noticeTimer = setTimeout(() => tell(undefined), NOTICE_MILLISECONDS);
  },
});

joinForm.addEventListener("submit", async (event) => {
  event.preventDefault();
  joinButton.disabled = true;
  await link.join(nameField.value);
  joinButton.disabled = false;
});
void link.follow();

/**
 * @param {Sheet} sheet
 * @param {View} view
 * @param {number | undefined} millisecondsLeft
 */
function receive(sheet, view, millisecondsLeft) {
  if (!noticeTimer) tell(view.notice ?? undefined);
  runClock(millisecondsLeft, sheet.words.numerals);
  const old = shown?.view;
  // The same view again must not undo a first tap.
  if (sheet === shown?.sheet && view.revision === old?.revision && view.isSeated === old.isSeated) return;
  if (view.isOwnTurn && old && !old.isOwnTurn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(TURN_VIBRATION);
  }
  shown = { sheet, view, aim: view.aims[0] };
  showFrame(sheet, view);
  showTurn();
}

/**
 * @param {Sheet} sheet
 * @param {View} view
 */
function showFrame({ words }, view) {
  document.documentElement.lang = words.language;
  document.documentElement.dir = words.direction;
  document.title = `${view.headline} – ${words.app}`;
  document.body.classList.toggle("own-turn", view.isOwnTurn);
  document.body.dataset.revision = String(view.revision);
  document.body.dataset.phase = view.phase;
  document.body.dataset.layout = layoutFor(view);
  find("headline", HTMLElement).textContent = view.headline;
  find("caption", HTMLElement).textContent = view.caption;
  find("badge", HTMLElement).replaceChildren(view.badge ? badge(view.badge) : "");

  const own = words.languages.findIndex(({ code }) => code === words.language);
  const other = words.languages[(own + 1) % words.languages.length];
  languageButton.textContent = other.name;
  languageButton.lang = other.code;
  languageButton.onclick = () => link.speak(other.code);

  joinForm.hidden = !view.canJoin;
  nameField.placeholder = words.name;
  nameField.setAttribute("aria-label", words.name);
  joinButton.textContent = words.join;
}

/**
 * Which of the sheet and the panel needs the room.
 * @param {View} view
 */
function layoutFor(view) {
  if (view.garage) return "panel";
  return view.phase === "racing" || view.phase === "placing" ? "sheet" : "even";
}

function showTurn() {
  if (!shown) return;
  const { sheet, view, aim, chosen } = shown;
  showPanel(view, sheet.words, aim, chosen, { act, takeAim });
  board.show(sheet, view, aim, chosen);
}

/** @param {Aim} aim */
function takeAim(aim) {
  if (shown) shown = { ...shown, aim, chosen: undefined };
  showTurn();
}

/** @param {Target} target */
function tap(target) {
  if (!shown || actedAt === shown.view.revision) return;
  if (shown.chosen === target) return void act(target.action);
  shown.chosen = target;
  showTurn();
}

/** @param {Action} action */
async function act(action) {
  const revision = shown?.view.revision;
  if (revision === undefined || revision === actedAt) return;
  actedAt = revision;
  const isAccepted = await link.act(revision, action);
  if (!isAccepted && actedAt === revision) actedAt = undefined;
}

/** @param {string | undefined} text */
function tell(text) {
  clearTimeout(noticeTimer);
  noticeTimer = 0;
  notice.hidden = !text;
  if (text && notice.textContent !== text) notice.textContent = text;
}

/**
 * @param {number | undefined} millisecondsLeft
 * @param {string} numerals
 */
function runClock(millisecondsLeft, numerals) {
  clearInterval(clockTimer);
  clock.textContent = "";
  if (millisecondsLeft === undefined) return;
  const deadline = performance.now() + millisecondsLeft;
  const tick = () => {
    const seconds = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
    clock.textContent = String(seconds).replace(/\d/g, (digit) => numerals[Number(digit)]);
  };
  tick();
  clockTimer = setInterval(tick, 250);
}
