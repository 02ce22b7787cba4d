/** Lines to keep in sight above and below. */
const MARGIN_PX = 20;

/**
 * Scrolls a box, and never the page as `scrollIntoView` would, so that an element inside it shows.
 * @param {HTMLElement | null} box
 * @param {Element | null | undefined} element
 */
export function keepInView(box, element) {
  if (!box || !element) return;
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top >= outer.top + MARGIN_PX && inner.bottom <= outer.bottom - MARGIN_PX) return;
  box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}
