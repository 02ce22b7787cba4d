// The lesson: six chapters of short exercises, each beside the code that it teaches.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { setState, useAppState } from "../../base/state/state.js";
import { useText } from "../../base/state/words.js";
import { CHAPTERS } from "./chapters.jsx";
import { EXCERPTS } from "./excerpt.js";
import { InCode } from "./InCode.jsx";
import { Chapters, Steps } from "./Navigation.jsx";
import { readProgress, writeProgress } from "./progress.js";
import { CourseContext } from "./Task.jsx";
import { texts } from "./text/index.js";
import "./styles/sheet.css";
import "./styles/questions.css";
import "./styles/learn.css";
import "./styles/tasks.css";

/** @typedef {{ chapter: number, index: number, attempt: number }} Place A new attempt gets a fresh puzzle. */

/**
 * A chapter opens where the learner left off.
 * @type {(chapter: number, done: string[]) => Place}
 */
function opening(chapter, done) {
  const index = CHAPTERS[chapter - 1].findIndex(({ id }) => !done.includes(id));
  return { chapter, index: Math.max(0, index), attempt: 0 };
}

export default function Learn() {
  const t = useText(texts);
  const chapter = useAppState("chapter").chapter ?? 1;
  const [done, setDone] = useState(readProgress);
  const [place, setPlace] = useState(() => opening(chapter, done));
  // The link holds the chapter, so Back and Forward change it from outside.
  useLayoutEffect(() => {
    if (chapter !== place.chapter) setPlace(opening(chapter, done));
  }, [chapter]);

  const exercises = CHAPTERS[place.chapter - 1];
  const { id, Body } = exercises[place.index];
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  const arriving = useRef(false);
  useEffect(() => {
    if (!arriving.current) return;
    arriving.current = false;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [place]);

  /** @param {string[]} ids */
  function keep(ids) {
    setDone(ids);
    writeProgress(ids);
  }

  /** @type {(chapter: number, index: number) => void} */
  function go(chapter, index) {
    arriving.current = true;
    setPlace({ chapter, index, attempt: place.attempt + 1 });
    setState({ chapter });
  }

  function reset() {
    if (!confirm(t.confirmReset)) return;
    keep([]);
    go(1, 0);
  }

  const endsChapter = place.index === exercises.length - 1;
  const next = () => (endsChapter ? go(place.chapter + 1, 0) : go(place.chapter, place.index + 1));
  const course = {
    // Another tab may have got further in the meantime.
    markDone: () => keep([...new Set([...readProgress(), ...done, id])]),
    again: () => go(place.chapter, place.index),
    next: endsChapter && place.chapter === CHAPTERS.length ? undefined : next,
  };
  return (
    <div class="learn">
      <Chapters
        current={place.chapter}
        done={done}
        onOpen={(chapter) => go(chapter, opening(chapter, done).index)}
      />
      <section class="card learn-card" aria-labelledby="learn-title">
        <div class="learn-head">
          <h2 id="learn-title" tabIndex={-1} ref={heading}>
            <span class="muted">{`${place.chapter}.${place.index + 1} `}</span>
            {t.exercises[id].title}
          </h2>
          <Steps
            exercises={exercises}
            current={place.index}
            done={done}
            onOpen={(index) => go(place.chapter, index)}
          />
        </div>
        <p class="learn-intro">{t.exercises[id].intro}</p>
        <CourseContext.Provider value={course}>
          <Body key={`${id} ${place.attempt}`} />
        </CourseContext.Provider>
      </section>
      {id in EXCERPTS && <InCode wanted={EXCERPTS[id]} />}
      <p class="learn-progress muted">
        {t.progress(CHAPTERS.flat().filter(({ id }) => done.includes(id)).length, CHAPTERS.flat().length)}{" "}
        {done.length > 0 && (
          <button type="button" class="link" onClick={reset}>
            {t.reset}
          </button>
        )}
      </p>
    </div>
  );
}
