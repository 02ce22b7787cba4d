// A feature's own part of the page's state. It outlasts the feature's view, and never goes into a link.

import { getState, setState, useSelection } from "./state.js";

/**
 * @template {object} Part
 * @param {string} name
 * @param {Part} initial
 */
export function definePart(name, initial) {
  const get = () => /** @type {Part} */ (getState().parts[name] ?? initial);
  return {
    get,
    /** @param {Partial<Part>} patch */
    set: (patch) => void setState({ parts: { ...getState().parts, [name]: { ...get(), ...patch } } }),
    /** The part, in a component that renders again when it changes. */
    use() {
      useSelection(() => [get()]);
      return get();
    },
  };
}
