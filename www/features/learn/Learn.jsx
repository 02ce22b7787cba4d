// The lesson: chapters of short exercises, each beside the code that it teaches.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useRenderAgain } from "../../base/state/render-again.js";
import { setState, useAppState } from "../../base/state/state.js";
import { useText } from "../../base/state/words.js";
import { EXERCISES, opening } from "./chapters.js";
import { EXCERPTS } from "./excerpt.js";
import { InCode } from "./InCode.jsx";
import { Chapters, Steps } from "./Navigation.jsx";
import { CourseContext } from "./parts/Task.jsx";
import { readProgress, saveProgress } from "./progress.js";
import { useLesson } from "./text/index.js";
import "./learn.css";

/** @import { Exercise } from "./chapters.js" */

/** The stored progress, which another tab may change too, and a way to say what is done. */
function useProgress() {
  const renderAgain = useRenderAgain();
  useEffect(() => {
    addEventListener("storage", renderAgain);
    return () => removeEventListener("storage", renderAgain);
  }, []);
  /** @param {string[]} done */
  function setDone(done) {
    saveProgress({ done: [...new Set(done)] });
    renderAgain();
  }
  return { ...readProgress(), setDone };
}

export default function Learn() {
  const t = useLesson();
  const link = useAppState("chapter", "exercise");
  const { done, at, setDone } = useProgress();
  const exercise = opening(link, { done, at });
  const { id, Body, chapter, place } = exercise;
  const { title, intro } = useText(exercise.texts).exercises[id];
  // Each visit gets a fresh puzzle.
  const [visit, setVisit] = useState(0);
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));

  useLayoutEffect(() => {
    setState({ chapter, exercise: id });
    saveProgress({ at: id });
  }, [id, link.chapter, link.exercise]);
  useLayoutEffect(() => {
    if (!visit) return;
    heading.current?.focus({ preventScroll: true });
    // As much of the card as fits, and its top if not all of it does.
    for (const part of [heading.current?.closest("section"), heading.current])
      part?.scrollIntoView({ block: "nearest" });
  }, [visit]);

  /** @param {Exercise} to */
  function go(to) {
    setState({ chapter: to.chapter, exercise: to.id });
    setVisit(visit + 1);
  }

  function startOver() {
    if (!confirm(t.confirmReset)) return;
    setDone([]);
    go(EXERCISES[0]);
  }

  const following = EXERCISES[EXERCISES.indexOf(exercise) + 1];
  const course = {
    markDone: () => setDone([...readProgress().done, id]),
    again: () => go(exercise),
    next: following && (() => go(following)),
  };
  return (
    <div class="learn">
      <Chapters current={exercise} done={done} onOpen={go} />
      <section class="card learn-card" aria-labelledby="learn-title">
        <div class="learn-head">
          <h2 id="learn-title" tabIndex={-1} ref={heading}>
            <span class="muted">{`${chapter}.${place} `}</span>
            {title}
          </h2>
          <Steps current={exercise} done={done} onOpen={go} />
        </div>
        <p class="learn-intro muted">{intro}</p>
        <CourseContext.Provider value={course}>
          <Body key={`${id} ${visit}`} id={id} />
        </CourseContext.Provider>
      </section>
      {id in EXCERPTS && <InCode wanted={EXCERPTS[id]} />}
      <p class="learn-progress muted">
        {t.progress(EXERCISES.filter(({ id }) => done.includes(id)).length, EXERCISES.length)}{" "}
        {done.length > 0 && (
          <button type="button" class="link" onClick={startOver}>
            {t.reset}
          </button>
        )}
      </p>
    </div>
  );
}
