/**
 * One answer to choose. Once chosen it shows a tick or a cross, and not only a colour.
 * @param {{ chosen: boolean, right: boolean } & import("preact").ButtonHTMLAttributes} props
 */
export function Choice({ chosen, right, children, ...button }) {
  const tone = chosen ? (right ? "right" : "wrong") : undefined;
  return (
    <button type="button" class="button learn-choice" data-tone={tone} {...button}>
      {children}
    </button>
  );
}

/**
 * A few answers in words, in the order of `labels`. Once the right one is chosen, the choice stands.
 * @template {string} Id
 * @param {{ labels: Record<Id, string>, chosen: Id | undefined, right: Id, onChoose: (id: Id) => void }} props
 */
export function Options({ labels, chosen, right, onChoose }) {
  const solved = chosen === right;
  return /** @type {Id[]} */ (Object.keys(labels)).map((id) => (
    <Choice key={id} chosen={id === chosen} right={solved} onClick={() => solved || onChoose(id)}>
      {labels[id]}
    </Choice>
  ));
}
