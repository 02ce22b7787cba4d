// Links for other people: the state's fragment, on the hosted page if the build knows of one.

import { writeLink } from "../../base/state/link.js";

/** @param {import("../../base/state/state.js").State} state */
export function linkTo(state) {
  // The query is never the page's own. It is whatever tracked this visitor here.
  const [here] = location.href.split(/[?#]/);
  return (__PUBLIC_URL__ || here) + writeLink(state);
}
