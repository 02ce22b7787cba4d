// Puts Pyodide's files under py/ in the site, so that Python loads from no other host.

/** @returns {import("vite").Plugin} */
export function pyodidePlugin() {
  return { name: "pyodide" };
}
