// Local storage, which may be blocked or full. `docs/links.md` has the format of what is stored.

/** @param {string} name */
const key = (name) => `gridstep.1.${name}`;

/** @param {string} name @returns {any} */
export function recall(name) {
  try {
    const value = JSON.parse(localStorage.getItem(key(name)) ?? "null");
    return typeof value === "object" ? value : null;
  } catch {
    return null;
  }
}

/** Whether it was stored. What could not be replaced is removed. @param {string} name @param {object} value */
export function store(name, value) {
  try {
    localStorage.removeItem(key(name));
    localStorage.setItem(key(name), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
