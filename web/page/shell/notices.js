// Messages at the foot of the window, and words for screen readers alone.

import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { say } from "./words.js";

const alerts = h("div", { role: "alert" });
const spoken = h("div", { role: "status", class: "unseen" });
export const notices = h("div", { class: "notices" }, alerts, spoken);

/**
 * Shows a problem until it is dismissed, or the user does something else.
 * @param {string} message
 */
export function warn(message) {
  const close = iconButton("close", say.dismiss(), clearWarning);
  alerts.replaceChildren(h("div", { class: "notice warning" }, h("p", {}, message), close));
}

export function clearWarning() {
  alerts.replaceChildren();
}

/**
 * Shows a few words for a moment.
 * @param {string} message
 */
export function mention(message) {
  const notice = h("div", { class: "notice" }, h("p", {}, message));
  alerts.replaceChildren(notice);
  setTimeout(() => notice.remove(), 2500);
}

/**
 * Tells a screen reader what sighted users can see has changed.
 * @param {string} message
 */
export function announce(message) {
  spoken.replaceChildren(h("p", {}, message));
}
