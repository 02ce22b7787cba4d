// The chapters of the lesson, and the exercises of one chapter, each with its progress.

import { useText } from "../../base/state/words.js";
import { CHAPTERS } from "./chapters.jsx";
import { texts } from "./text/index.js";

/** @param {{ current: number, done: string[], onOpen: (chapter: number) => void }} props */
export function Chapters({ current, done, onOpen }) {
  const t = useText(texts);
  return (
    <nav class="learn-chapters" aria-label={t.chaptersOfLesson}>
      {CHAPTERS.map((exercises, index) => {
        const count = exercises.filter(({ id }) => done.includes(id)).length;
        return (
          <button
            key={t.chapters[index]}
            type="button"
            style={{ "--done": String(count / exercises.length) }}
            aria-current={index + 1 === current ? "step" : undefined}
            onClick={() => onOpen(index + 1)}
          >
            <b>{index + 1}</b> <span class="learn-chapter-name">{t.chapters[index]}</span>
            {count === exercises.length && (
              <span class="learn-tick" aria-hidden="true">
                ✓
              </span>
            )}
            <span class="visually-hidden">, {t.progress(count, exercises.length)}</span>
          </button>
        );
      })}
    </nav>
  );
}

/**
 * @param {{
 *   exercises: import("./chapters.jsx").Exercise[], current: number, done: string[], onOpen: (index: number) => void
 * }} props
 */
export function Steps({ exercises, current, done, onOpen }) {
  const t = useText(texts);
  return (
    <nav class="learn-steps" aria-label={t.exercisesOfChapter}>
      {exercises.map(({ id }, index) => {
        const [{ title }, isDone] = [t.exercises[id], done.includes(id)];
        return (
          <button
            key={id}
            type="button"
            class={isDone ? "learn-done" : undefined}
            title={title}
            aria-label={`${index + 1}. ${title}${isDone ? `, ${t.done}` : ""}`}
            aria-current={index === current ? "step" : undefined}
            onClick={() => onOpen(index)}
          >
            {isDone ? "✓" : index + 1}
          </button>
        );
      })}
    </nav>
  );
}
