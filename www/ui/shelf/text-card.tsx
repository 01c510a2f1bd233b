import { useState } from "preact/hooks";
import { formatChance } from "../../lib/format";
import type { TextDetails } from "../../lib/profile";
import { shelf as messages } from "../../messages/shelf";
import type { Rating } from "./ranking";
import { chapterAt } from "./tools";

interface Props {
  details: TextDetails;
  rating: Rating;
  /** The offset reached, and the length of the text. */
  place?: { offset: number; length: number };
  onOpen(offset?: number): void;
  onRemove?(card: Element): void;
}

export function TextCard({ details, rating, place, onOpen, onRemove }: Props) {
  const { title, credit, chapters = [] } = details;
  const [showsChapters, setShowsChapters] = useState(false);
  const offset = place?.offset ?? 0;
  const share = place ? Math.min(1, offset / place.length) : 0;
  const current = offset > 0 ? chapters[chapterAt(chapters, offset)] : undefined;
  return (
    <li class="shelf-card">
      <p class="shelf-chance" style={{ "--share": rating.probability }}>
        {rating.problem ? "?" : formatChance(rating.probability)}
        {!rating.problem && <span class="hidden-label"> {messages.chance}</span>}
      </p>
      <div class="shelf-about">
        <h3>
          <button class="shelf-open" dir="auto" onClick={() => onOpen()}>
            {title}
          </button>
        </h3>
        <p class="muted small">
          {rating.problem
            ? messages.problems[rating.problem]
            : messages.details(rating.tokenCount, rating.coverage)}
          {offset > 0 && <strong class="shelf-progress"> · {messages.progress(share)}</strong>}
        </p>
        {credit && <p class="muted shelf-credit">{credit}</p>}
      </div>
      <div class="shelf-actions row small">
        {chapters.length > 1 && (
          <button
            class="link"
            aria-expanded={showsChapters}
            onClick={() => setShowsChapters(!showsChapters)}
          >
            {messages.chapters(chapters.length)}
          </button>
        )}
        {onRemove && (
          <button
            class="link"
            aria-label={messages.removeText(title)}
            onClick={(event) => onRemove(event.currentTarget.closest("li")!)}
          >
            {messages.remove}
          </button>
        )}
      </div>
      {showsChapters && (
        <ol class="shelf-chapters">
          {chapters.map((chapter) => (
            <li>
              <button
                class="link"
                aria-current={chapter === current ? "location" : undefined}
                onClick={() => onOpen(chapter.start)}
              >
                {chapter.title}
              </button>
            </li>
          ))}
        </ol>
      )}
    </li>
  );
}
