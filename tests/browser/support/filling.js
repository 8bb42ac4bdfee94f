// Functions that run in the page: they put messages into their places, and report what does not fit.

import { cutOff } from "./languages.js";
import { FILLINGS } from "./slots.js";

/** A language's messages, with the longest filling in each placeholder. Notes which keys were asked for. */
export class Longest {
  used = new Set();

  constructor(messages) {
    this.messages = messages;
  }

  /** Each message whose key matches, in each of its plural forms. */
  all(pattern, depth = 0) {
    const keys = Object.keys(this.messages).filter((key) => pattern.test(key.replace(/\[.*/, "")));
    keys.forEach((key) => this.used.add(key));
    return keys.flatMap((key) => this.#filled(key, depth) ?? []);
  }

  one(key) {
    this.used.add(key);
    return this.#filled(key, 0);
  }

  #filled(key, depth) {
    // A cause may quote one other cause.
    if (key === "cause.game-before" && depth > 1) return undefined;
    const longest = (pattern) => this.all(pattern, depth + 1).reduce((a, b) => (b.length > a.length ? b : a));
    return this.messages[key].replaceAll(/\{(\w+)\}/g, (_, name) => {
      if (key === "name.player") return "O";
      // A trap is one four.
      const isOneThreat = key === "threat.both" || (key === "deed.traps" && name === "threat");
      const filling = isOneThreat ? /^threat\.(?!both)/ : (FILLINGS[name] ?? "88");
      return typeof filling === "string" ? filling : longest(filling);
    });
  }
}

/** Gives the page `faults(scope)`: what is cut in that part, and whether the board has moved or is covered. */
export function watchTheBoard(page) {
  return page.evaluate(`{
    const board = () => document.querySelector("[role=grid]").getBoundingClientRect();
    const before = JSON.stringify(board());
    window.faults = (scope, mayCoverTheBoard) => {
      const { top } = document.querySelector(".messages > div").getBoundingClientRect();
      const text = document.querySelector(scope).textContent;
      return [
        ...(${cutOff})(scope),
        ...(JSON.stringify(board()) === before ? [] : ["the board moves for: " + text]),
        ...(top >= (mayCoverTheBoard ? 0 : board().bottom - 1) ? [] : [Math.ceil(board().bottom - top) + " px too tall: " + text]),
      ];
    };
  }`);
}

/** Tries every headline with every line of help and every set of buttons, on a copy of the status. */
export function fillTheStatus({ headlines, lines, buttons, tone, aside }) {
  const real = document.querySelector(".status");
  const status = real.cloneNode(true);
  real.replaceWith(status);
  status.querySelectorAll(".unseen").forEach((part) => part.remove());
  status.querySelector(".consequence").textContent = aside;
  const found = [];
  for (const labels of buttons) {
    status.className = `status ${labels.length ? "with-actions" : ""} ${tone}`;
    status.querySelector(".actions").replaceChildren(...labels.map((textContent) => Object.assign(document.createElement("button"), { textContent })));
    for (const headline of headlines) {
      for (const line of lines) {
        status.querySelector(".headline p").textContent = headline;
        status.querySelector(".help").textContent = line;
        found.push(...window.faults(".status"));
      }
    }
  }
  status.replaceWith(real);
  return found;
}

export function fillTheToolbar({ buttons, isRaised }) {
  const real = document.querySelector(".toolbar");
  const toolbar = Object.assign(real.cloneNode(), { className: isRaised ? "toolbar raised" : "toolbar" });
  for (const [key, label] of buttons) {
    const button = toolbar.appendChild(real.firstElementChild.cloneNode(true));
    button.dataset.key = key;
    button.querySelector("span").textContent = label;
  }
  real.replaceWith(toolbar);
  const found = window.faults(".toolbar");
  toolbar.replaceWith(real);
  return found;
}

/** Tries each text in the first element that matches `selector`, and looks for faults in `scope`. */
export function fillOnePlace({ selector, scope, texts }) {
  const element = document.querySelector(selector);
  const before = element.textContent;
  const found = texts.flatMap((text) => {
    element.textContent = text;
    return window.faults(scope, Boolean(document.querySelector(".alert")));
  });
  element.textContent = before;
  return found;
}
