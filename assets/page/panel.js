// The panel beside the sheet: what a tap would do, the weapons, the garage and the lists.

/** @import { Action, Aim, Garage, Offer, Row, Shelf, Target, View, Words } from "./view" */
import { button, element, find, icon } from "./elements.js";
import { badge } from "./scene.js";

/**
 * @typedef {object} Hands What the panel's buttons do.
 * @property {(action: Action) => void} act
 * @property {(aim: Aim) => void} takeAim
 */

const dock = find("dock", HTMLElement);
const lists = find("lists", HTMLElement);
const foot = find("foot", HTMLElement);
const question = find("question", HTMLDialogElement);

/**
 * @param {View} view
 * @param {Words} words
 * @param {Aim | undefined} aim
 * @param {Target | undefined} chosen
 * @param {Hands} hands
 */
export function showPanel(view, words, aim, chosen, hands) {
  const focused = document.activeElement?.getAttribute("aria-label");
  question.close();
  if (view.garage) {
    showGarage(view.garage, words, hands);
  } else {
    const offers = view.buttons.filter((offer) => !offer.question);
    const lastResorts = view.buttons.filter((offer) => offer.question);
    dock.replaceChildren(...advice(view, words, aim, chosen, hands));
    lists.replaceChildren(
      ...view.lists.flatMap(({ title, rows }) => (rows.length ? [element("h2", "", title), ...rows.map(row)] : [])),
      ...lastResorts.map((offer) => offerButton("", offer, words, hands)),
    );
    foot.replaceChildren(...offers.map((offer) => offerButton("primary", offer, words, hands)));
  }
  // The garage's buttons are made anew after each purchase, and the keyboard keeps its place.
  for (const made of lists.querySelectorAll("button")) {
    if (focused && made.getAttribute("aria-label") === focused) made.focus({ preventScroll: true });
  }
}

/**
 * @param {View} view
 * @param {Words} words
 * @param {Aim | undefined} aim
 * @param {Target | undefined} chosen
 * @param {Hands} hands
 */
function advice(view, words, aim, chosen, hands) {
  const lines = [];
  const text = chosen?.says ?? aim?.remark ?? view.remark;
  const tone = chosen?.isHarmful ? "harmful" : "";
  if (text) {
    const go = chosen && button(`primary ${tone}`, () => hands.act(chosen.action), words.go);
    lines.push(element("div", "line", element("p", tone, text), go));
  }
  if (view.aims.length > 1) {
    const choices = view.aims.map((other) => {
      const made = button("grow", () => hands.takeAim(other), icon(other.icon), other.label);
      made.setAttribute("aria-pressed", String(other === aim));
      return made;
    });
    lines.push(element("div", "line", ...choices));
  }
  return lines;
}

/** @param {Row} entry */
function row(entry) {
  const detail = entry.detail && element("p", "detail", entry.detail);
  if (!entry.name) return element("div", "", detail);
  const name = element("strong", "grow", entry.name);
  const title = element("div", "line", name, element("span", "status", entry.status));
  const text = element("div", "grow", title, detail);
  return element("div", `row line ${entry.isOwn ? "own" : ""}`, entry.badge && badge(entry.badge), text);
}

/**
 * @param {Garage} garage
 * @param {Words} words
 * @param {Hands} hands
 */
function showGarage(garage, words, hands) {
  dock.replaceChildren(element("p", "money", garage.money));
  const cars = garage.cars.map((car) =>
    element(
      "section",
      "",
      garage.cars.length > 1 && element("h2", "", car.name),
      ...car.shelves.map((ware) => shelf(ware, car.name, words, hands)),
      // Beneath the shelves, so that they do not move when it goes.
      car.warning && element("p", "warning", car.warning),
    ),
  );
  lists.replaceChildren(...cars);
  foot.replaceChildren(
    offerButton("", garage.suggest, words, hands),
    offerButton("primary", garage.done, words, hands),
  );
}

/**
 * @param {Shelf} ware
 * @param {string} car
 * @param {Words} words
 * @param {Hands} hands
 */
function shelf(ware, car, words, hands) {
  const step = (/** @type {Action | null} */ action, sign = "", label = "") => {
    const made = button("", () => action && hands.act(action), sign);
    made.disabled = !action;
    made.setAttribute("aria-label", `${car}, ${ware.name}: ${label}`);
    return made;
  };
  return element(
    "div",
    "row line",
    icon(ware.icon),
    element("div", "grow", element("b", "", ware.name), element("p", "detail", ware.about)),
    step(ware.fewer, "−", words.fewer),
    element("span", "count", ware.count),
    step(ware.more, "+", words.more),
  );
}

/**
 * @param {string} className
 * @param {Offer} offer
 * @param {Words} words
 * @param {Hands} hands
 */
function offerButton(className, offer, words, hands) {
  const accept = () => {
    question.close();
    hands.act(offer.action);
  };
  const press = () => {
    if (!offer.question) return accept();
    const { title, detail, yes } = offer.question;
    const no = button("grow", () => question.close(), words.cancel);
    const answers = element("div", "line", no, button("grow primary harmful", accept, yes));
    question.replaceChildren(element("b", "", title), element("p", "", detail), answers);
    question.showModal();
  };
  return button(className, press, icon(offer.icon), offer.label);
}
