// What this browser remembers. Where storage is refused or full, it lasts as long as the tab.

const PREFIX = "gridwise1:";
/** This tab's own values come first, so that two tabs do not swap games. @type {Map<string, string>} */
const own = new Map();

/** @param {string} key */
export function load(key) {
  return own.get(key) ?? loadShared(key);
}

/**
 * The value that any tab stored last.
 * @param {string} key
 */
export function loadShared(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return own.get(key) ?? null;
  }
}

/**
 * @param {string} key
 * @param {string} value
 */
export function store(key, value) {
  own.set(key, value);
  try {
    localStorage.setItem(PREFIX + key, value);
  } catch {
    // The address still holds the state.
  }
}
