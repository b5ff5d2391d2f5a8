// Light or dark: the system's choice, until the user makes one.

import { load, store } from "./storage.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

export function followSystemTheme() {
  systemIsDark.addEventListener("change", apply);
  apply();
}

export function isDark() {
  const chosen = load("theme");
  return chosen ? chosen === "dark" : systemIsDark.matches;
}

export function switchTheme() {
  store("theme", isDark() ? "light" : "dark");
  apply();
}

/**
 * A colour of theme.css, for drawing on a canvas.
 * @param {string} name
 */
export function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function apply() {
  document.documentElement.dataset.theme = isDark() ? "dark" : "light";
  window.dispatchEvent(new Event("themechange"));
}
