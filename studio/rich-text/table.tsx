import { TableComponent, type TableProps, type TableRow } from '@sanity/table';
import { Box, Flex, Stack, Text } from '@sanity/ui';
import type { ReactElement, ReactNode } from 'react';
import { set, unset, type FormPatch, type ObjectDefinition, type PreviewProps } from 'sanity';

const ROWS_IN_PREVIEW = 6;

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
  return (
    <Stack space={5}>
      {props.renderDefault({ ...props, members })}
      <div className="table-grid">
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
