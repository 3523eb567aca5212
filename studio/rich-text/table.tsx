import { TableComponent, type TableProps, type TableRow } from '@sanity/table';
import { Box, Flex, Stack, Text } from '@sanity/ui';
import type { ClipboardEvent, ReactElement, ReactNode } from 'react';
import { set, unset, type FormPatch, type ObjectDefinition, type PreviewProps } from 'sanity';
import { TABLE_LIMITS } from '../../domain/rich-text';
import { newKey, readCells } from '../../domain/html/paste';
import { usePasteMessage } from './paste-message';

const ROWS_IN_PREVIEW = 6;

/** The rows with other cells laid over them from one corner, and grown to fit. */
function overlaid(rows: TableRow[], cells: string[][], top: number, left: number): TableRow[] {
  const width = Math.max(
    ...rows.map((row) => row.cells.length),
    ...cells.map((row) => left + row.length),
  );
  return Array.from({ length: Math.max(rows.length, top + cells.length) }, (_, row) => ({
    ...(rows[row] ?? { _type: 'tableRow', _key: newKey() }),
    cells: Array.from(
      { length: width },
      (_, column) => cells[row - top]?.[column - left] ?? rows[row]?.cells[column] ?? '',
    ),
  }));
}

/** The plugin's grid takes the place of a table's whole form, so the other fields are put back above it. */
function TableInput(props: TableProps): ReactElement {
  const members = props.members.filter(
    (member) => member.kind !== 'field' || member.name !== 'rows',
  );
  // The grid replaces or removes the whole table, which would take its caption along.
  const changeRows = (patch: FormPatch): void => {
    const rows = patch.type === 'set' && (patch.value as TableProps['value'])?.rows;
    if (!props.readOnly) props.onChange(rows ? set(rows, ['rows']) : unset(['rows']));
  };
  const say = usePasteMessage();
  // Left alone, a range from a sheet would all go into the one cell, and 10⁵ would become 105.
  function pasteCells(event: ClipboardEvent): void {
    const cell = (event.target as Element).closest('td');
    const html = event.clipboardData.getData('text/html');
    if (!cell || !html || props.readOnly) return;
    event.preventDefault();
    const { cells, notes } = readCells(html, new DOMParser());
    const top = cell.closest('tr')?.rowIndex ?? 0;
    const isTooLarge =
      top + cells.length > TABLE_LIMITS.rows ||
      cells.some((row) => cell.cellIndex + row.length > TABLE_LIMITS.columns);
    if (isTooLarge) {
      const limit = `A table has up to ${TABLE_LIMITS.rows} rows and ${TABLE_LIMITS.columns} columns.`;
      return say([limit], false);
    }
    const [text, ...more] = cells.flat();
    if (more.length > 0) {
      props.onChange(set(overlaid(props.value?.rows ?? [], cells, top, cell.cellIndex), ['rows']));
    } else if (text) {
      // Deprecated, but the only way to insert text that Ctrl+Z can take back.
      document.execCommand('insertText', false, text);
    }
    say(notes, Boolean(text) || more.length > 0);
  }
  return (
    <Stack space={5}>
      {props.renderDefault({ ...props, members })}
      <div className="table-grid" onPaste={pasteCells}>
        <TableComponent {...props} onChange={changeRows as TableProps['onChange']} />
      </div>
    </Stack>
  );
}

function TablePreview(props: PreviewProps): ReactElement {
  const { title, rows = [] } = props as { title?: string; rows?: Partial<TableRow>[] };
  const more = rows.length - ROWS_IN_PREVIEW;
  return (
    <Stack space={3} padding={2}>
      <Flex align="center" justify="space-between" gap={2}>
        <Text size={1} weight="medium">
          {title || 'Table'}
        </Text>
        {props.actions as ReactNode}
      </Flex>
      <Box overflow="hidden">
        <table className="table-preview">
          <tbody>
            {rows.slice(0, ROWS_IN_PREVIEW).map(({ cells }, row) => (
              <tr key={row}>
                {cells?.map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Box>
      <Text size={1} muted>
        {more > 0 && `And ${more} more. `}Double-click to edit.
      </Text>
    </Stack>
  );
}

export function withGrid(type: ObjectDefinition): ObjectDefinition {
  return {
    ...type,
    components: { input: TableInput as never, preview: TablePreview },
    options: { modal: { type: 'dialog', width: 3 } },
  };
}
