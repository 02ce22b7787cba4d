// The frame around the views. Explore is here from the start, and all else loads on demand.

import { useLayoutEffect } from "preact/hooks";
import { Embed } from "../explore/Embed.jsx";
import { Explore } from "../explore/Explore.jsx";
import { Header } from "./Header.jsx";
import { Keys, Rules } from "./Help.jsx";
import { watchForPuzzles } from "./incoming.js";
import { lazy } from "./lazy.jsx";
import { Message, PuzzleNotes } from "./Messages.jsx";
import { setState, useAppState } from "./state.js";

const Panes = lazy(() => import("../code/Panes.jsx"));

const Offers = lazy(() => import("../editor/Offers.jsx"));

const Editor = lazy(() => import("../editor/Editor.jsx"));

const Share = lazy(() => import("../share/Share.jsx"));

/** Explore is handed its extras, so that it imports none of them. */
const EXTRAS = {
  Panes,
  Predict: lazy(() => import("../learn/Predict.jsx")),

  loadQuestions: () => import("../learn/predictable.js"),
};

const VIEWS = {
  explore: () => <Explore {...EXTRAS} />,
  embed: Embed,
  learn: lazy(() => import("../learn/Learn.jsx")),

  mistakes: lazy(() => import("../mistakes/Mistakes.jsx")),

  check: lazy(() => import("../check/Check.jsx")),
};

const onClose = () => setState({ dialog: null });

function OpenDialog() {
  const { dialog } = useAppState("dialog");
  if (dialog?.name === "editor") return <Editor text={dialog.text} onClose={onClose} />;
  const Shown = dialog && { share: Share, rules: Rules, keys: Keys }[dialog.name];
  return Shown ? <Shown onClose={onClose} /> : null;
}

export function App() {
  const { view, offers, projector } = useAppState("view", "offers", "projector");
  useLayoutEffect(watchForPuzzles, []);
  const View = VIEWS[view];
  const showsPuzzle = view === "explore" || view === "mistakes";
  return (
    <div class={`app view-${view} ${projector ? "projector" : ""}`}>
      {view !== "embed" && <Header />}
      <main>
        <Message />
        {showsPuzzle && <PuzzleNotes />}
        {offers && <Offers />}
        <View />
        <OpenDialog />
      </main>
    </div>
  );
}
