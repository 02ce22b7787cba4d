/**
 * The head of a table, with a name for each column.
 * @param {{ names: import("preact").ComponentChild[] }} props
 */
export function Headings({ names }) {
  return (
    <thead>
      <tr>
        {names.map((name, column) => (
          <th key={column} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}
