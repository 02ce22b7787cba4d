/**
 * One answer to choose. Once chosen it shows a tick or a cross, and not only a colour.
 * @param {{ chosen: boolean, right: boolean } & import("preact").ButtonHTMLAttributes} props
 */
export function Choice({ chosen, right, children, ...button }) {
  const look = chosen ? ` learn-${right ? "right" : "wrong"}` : "";
  return (
    <button type="button" class={`button learn-choice${look}`} {...button}>
      {children}
      {chosen && (
        <span class="learn-verdict" aria-hidden="true">
          {right ? "✓" : "✕"}
        </span>
      )}
    </button>
  );
}
