/** Beyond these a picture is cut, or a panorama would be a sliver and a tower a wall. */
export const shapeOf = ({ width, height }: { width: number; height: number }): number =>
  Math.min(Math.max(width / height, 2 / 3), 2);

/** How many times as wide as high a row is at the least: a tall row and a low one take turns. */
const ROW_SHAPES = [2.4, 3.6] as const;

/** Deals pictures into rows, in order. Too few for a last row join the row before. */
export function inRows<Entry extends { shape: number }>(entries: Entry[]): Entry[][] {
  const rows: Entry[][] = [];
  let [row, width]: [Entry[], number] = [[], 0];
  for (const entry of entries) {
    row.push(entry);
    width += entry.shape;
    if (width < ROW_SHAPES[rows.length % 2 === 0 ? 0 : 1]) continue;
    rows.push(row);
    [row, width] = [[], 0];
  }
  const last = rows.at(-1);
  if (last && width < ROW_SHAPES[0]) last.push(...row);
  else if (row.length > 0) rows.push(row);
  return rows;
}
