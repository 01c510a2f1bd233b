import { useState } from "preact/hooks";
import { type App, useApp } from "../../app";
import { formatChance, formatSize } from "../../lib/format";
import { grid as messages, learners as learnerMessages } from "../../messages/teacher";
import { Choice } from "../kit/choice";
import { CloseButton } from "../kit/close-button";
import { SaveOrCopy } from "../kit/save-or-copy";
import { keepFocusInPanel } from "./fields";
import { titleOf } from "./lesson";
import { leaving, type Member } from "./members";
import type { ClassState } from "./use-class";

/** A usual class fits on one page, and drawing a page of a large one stays quick. */
const PAGE_ROWS = 40;

const toneOf = (chance: number) => (chance >= 0.8 ? "easy" : chance >= 0.4 ? "near" : "hard");

/** Learners by texts. */
export function Grid({ state }: { state: ClassState }) {
  const app = useApp();
  const { members, texts, figures, threshold } = state;
  const [order, setOrder] = useState<"name" | "size">("name");
  const [wantedPage, setPage] = useState(0);
  const lastPage = Math.ceil(members.length / PAGE_ROWS) - 1;
  const page = Math.min(wantedPage, lastPage);
  const places = [...members.keys()];
  if (order === "size") places.sort((a, b) => members[a]!.size - members[b]!.size);
  const shown = places.slice(page * PAGE_ROWS, (page + 1) * PAGE_ROWS);
  const columns = texts.map(({ id }) => figures.get(id));
  const remove = (member: Member) =>
    app.changeWithUndo(learnerMessages.removed(member.name), [leaving(member)]);

  return (
    <section class="panel stack">
      <div class="row teacher-head">
        <h2 tabIndex={-1}>{messages.title}</h2>
        <Choice<typeof order>
          label={messages.order}
          value={order}
          options={[
            ["name", messages.byName],
            ["size", messages.bySize],
          ]}
          onChange={(next) => (setOrder(next), setPage(0))}
        />
      </div>
      <p class="muted small">
        {messages.sizeHelp} {texts.length > 0 && messages.meaning(threshold)}
      </p>
      <div class="teacher-scroll" role="group" aria-label={messages.title} tabIndex={0}>
        <table class="teacher-grid small" style={{ "--texts": texts.length }}>
          <thead>
            <tr>
              <th scope="col">{messages.name}</th>
              <th scope="col">{messages.size}</th>
              {texts.map((text) => (
                <th scope="col" title={titleOf(text)}>
                  <bdi>{titleOf(text)}</bdi>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {texts.length > 0 && (
              <tr class="teacher-total">
                <th scope="row">{messages.readers}</th>
                <td />
                {columns.map((column) => (
                  <td>
                    {column &&
                      !column.problem &&
                      messages.readersOf(column.readers, members.length)}
                  </td>
                ))}
              </tr>
            )}
            {shown.map((place) => {
              const member = members[place]!;
              return (
                <tr key={member.id}>
                  <th scope="row" aria-label={member.name}>
                    <span class="row spread" onClick={keepFocusInPanel}>
                      <bdi>{member.name}</bdi>
                      <CloseButton
                        label={learnerMessages.removeOne(member.name)}
                        onClick={() => remove(member)}
                      />
                    </span>
                  </th>
                  <td>{formatSize(member.size)}</td>
                  {columns.map((column) => {
                    const chance = column?.probabilities[place];
                    if (chance === undefined) return <td>{column ? "–" : "…"}</td>;
                    return <td class={`teacher-${toneOf(chance)}`}>{formatChance(chance)}</td>;
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      {lastPage > 0 && (
        <div class="row">
          <button class="button" onClick={() => setPage(page > 0 ? page - 1 : lastPage)}>
            {messages.earlier}
          </button>
          <button class="button" onClick={() => setPage(page < lastPage ? page + 1 : 0)}>
            {messages.later}
          </button>
          <span class="muted" role="status">
            {messages.shown(page * PAGE_ROWS + 1, page * PAGE_ROWS + shown.length, members.length)}
          </span>
        </div>
      )}
      {!state.isWorking && (
        <SaveOrCopy
          label={messages.save}
          name="class.csv"
          type="text/csv"
          content={() => csvOf(app, state, places)}
        />
      )}
    </section>
  );
}

/**
 * The codes are there so that the file opens again as the same class. Chances are whole
 * percentages, which a spreadsheet reads alike whatever its decimal mark.
 */
async function csvOf(app: App, state: ClassState, places: number[]): Promise<string> {
  const { members, texts, figures, threshold } = state;
  const [{ toCsv }, yomeru] = await Promise.all([import("../../lib/table"), app.library]);
  const rows = places.map(async (place) => {
    const { name, size, learner } = members[place]!;
    const chances = texts.map(({ id }) => figures.get(id)?.probabilities[place]);
    const percents = chances.map((chance) =>
      chance === undefined ? "" : Math.round(100 * chance),
    );
    return [name, Math.round(size), await yomeru.profileCode(learner), ...percents];
  });
  const titles = texts.map((text) => messages.chanceColumn(titleOf(text), threshold));
  return toCsv([
    [messages.name, messages.size, messages.code, ...titles],
    ...(await Promise.all(rows)),
  ]);
}
