import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useApp, useLibrary } from "../../app";
import { shelf as messages } from "../../messages/shelf";
import { openFromShelf, removeText } from "./actions";
import type { RatedText, Rating } from "./ranking";
import { TextCard } from "./text-card";

const GROUPS = ["ready", "close", "hard", "unrated"] as const;

function groupOf({ problem, probability }: Rating): (typeof GROUPS)[number] {
  if (problem) return "unrated";
  return probability >= 0.6 ? "ready" : probability >= 0.3 ? "close" : "hard";
}

/** A group shows this many cards at first, and this many more on each request. */
const PAGE = 40;

function Group({ name, cards }: { name: keyof typeof messages.groups; cards: VNode[] }) {
  const [shown, setShown] = useState(PAGE);
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => {
    if (shown > PAGE) list.current!.children[shown - PAGE]?.querySelector("button")?.focus();
  }, [shown]);
  return (
    <div class="stack tight">
      <h2>{messages.groups[name]}</h2>
      <ul ref={list} class="shelf-list">
        {cards.slice(0, shown)}
      </ul>
      {cards.length > shown && (
        <button class="button quiet" onClick={() => setShown(shown + PAGE)}>
          {messages.showMore(cards.length - shown)}
        </button>
      )}
    </div>
  );
}

/** The shelf's texts under headings, from ready to hard. */
export function RankedGroups({ texts }: { texts: RatedText[] }) {
  const app = useApp();
  const positions = app.profile.table("positions");

  function remove(id: string, card: Element) {
    // The button that has the focus is about to go.
    const screen = card.closest(".screen")!;
    const cards = [...screen.querySelectorAll(".shelf-card")];
    const neighbour = cards[cards.indexOf(card) + 1] ?? cards[cards.indexOf(card) - 1] ?? screen;
    neighbour.querySelector<HTMLElement>("button, input")?.focus();
    removeText(app, id).catch(app.fail);
  }

  const cardOf = ({ id, entry, rating }: RatedText) => (
    <TextCard
      key={id}
      details={entry}
      rating={rating}
      place={{ offset: positions.get(id) ?? 0, length: entry.length }}
      onOpen={(offset) => openFromShelf(app, id, offset).catch(app.fail)}
      onRemove={(card) => remove(id, card)}
    />
  );

  return GROUPS.map((name) => {
    const cards = texts.filter(({ rating }) => groupOf(rating) === name).map(cardOf);
    return cards.length > 0 && <Group key={name} name={name} cards={cards} />;
  });
}

/** An assignment's texts. They come with the page, so they are not stored and cannot be removed. */
export function AssignedGroup({ texts }: { texts: { title: string; text: string }[] }) {
  const app = useApp();
  const [learner, threshold, model] = [app.learner.value, app.threshold.value, app.model.value];
  const bodies = texts.map(({ text }) => text);
  const { value: ratings = [] } = useLibrary(
    (yomeru) => yomeru.rankTexts(bodies, learner, { threshold, model }),
    [texts, learner, threshold, model],
  );
  const cards = ratings.map((rating) => (
    <TextCard
      key={rating.index}
      details={texts[rating.index]!}
      rating={rating}
      onOpen={() => app.openText(texts[rating.index]!)}
    />
  ));
  return <Group name="assigned" cards={cards} />;
}
