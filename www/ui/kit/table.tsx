import type { ComponentChildren } from "preact";

interface Props {
  columns: readonly ComponentChildren[];
  /** The first cell of a row is its heading. The others are set to the right, as figures. */
  rows: readonly (readonly ComponentChildren[])[];
}

export const Table = ({ columns, rows }: Props) => (
  <table class="table small">
    <thead>
      <tr>
        {columns.map((name, index) => (
          <th class={index ? "number" : undefined}>{name}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {rows.map(([heading, ...cells]) => (
        <tr>
          <th scope="row">{heading}</th>
          {cells.map((cell) => (
            <td class="number">{cell}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);
