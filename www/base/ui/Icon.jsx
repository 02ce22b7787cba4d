// Icons as paths, since fonts draw ▶ and its kin differently, or as emoji.

const PATHS = {
  play: "M4 2l10 6-10 6z",
  pause: "M3 2h4v12H3zM9 2h4v12H9z",
  back: "M12 3v10L4 8z",
  forward: "M4 3v10l8-5z",
  open: "M4 6h8l-4 5z",
  more: "M1.5 6.8H4v2.4H1.5zM6.8 6.8h2.4v2.4H6.8zM12 6.8h2.5v2.4H12z",
  close: "M3.5 2.5L8 7l4.5-4.5 1 1L9 8l4.5 4.5-1 1L8 9l-4.5 4.5-1-1L7 8 2.5 3.5z",
  plus: "M7 3h2v4h4v2H9v4H7V9H3V7h4z",
  minus: "M3 7h10v2H3z",
  theme: "M8 1a7 7 0 100 14A7 7 0 008 1zm0 1.5v11a5.5 5.5 0 010-11z",
  undo: "M6 2v3h4a4.5 4.5 0 010 9H5v-2h5a2.5 2.5 0 000-5H6v3L1 6z",
};

/** @param {{ name: keyof typeof PATHS }} props */
export function Icon({ name }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill-rule="evenodd" />
    </svg>
  );
}
