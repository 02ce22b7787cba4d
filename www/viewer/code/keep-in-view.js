/**
 * Scrolls a box, and never the page as `scrollIntoView` would, so that an element inside it shows.
 * @param {HTMLElement | null} box
 * @param {Element | null | undefined} element
 * @param {number} [margin] Pixels to keep in sight above and below it.
 */
export function keepInView(box, element, margin = 20) {
  if (!box || !element) return;
  const outer = box.getBoundingClientRect();
  const inner = element.getBoundingClientRect();
  if (inner.top >= outer.top + margin && inner.bottom <= outer.bottom - margin) return;
  box.scrollTop += inner.top - outer.top - (outer.height - inner.height) / 2;
}
