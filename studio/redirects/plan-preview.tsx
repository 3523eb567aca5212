import { Box, Button, Card, Stack, Text, type CardTone } from '@sanity/ui';
import { useState, type ReactElement } from 'react';
import type { PlannedRow } from '../../domain/addresses/redirect-plan';
import { groupDigits } from '../../domain/indian-format';

/** A longer group is folded, so that those below it are in reach. */
const SHOWN_AT_FIRST = 10;
/** A cell can hold a whole letter that was pasted by mistake. */
const SHOWN_LENGTH = 300;

/** What needs a look comes first. */
const GROUPS = {
  unusable: { title: 'Cannot be used', tone: 'critical' },
  doubtful: { title: 'To add, but check first', tone: 'caution' },
  replace: { title: 'To change', tone: 'caution' },
  kept: { title: 'Left as they are', tone: 'default' },
  add: { title: 'To add', tone: 'default' },
  same: { title: 'Already on the site', tone: 'positive' },
  needless: { title: 'Not needed', tone: 'default' },
} satisfies Record<PlannedRow['outcome'] | 'doubtful', { title: string; tone: CardTone }>;

const groupOf = ({ outcome, caution }: PlannedRow): keyof typeof GROUPS =>
  outcome === 'add' && caution ? 'doubtful' : outcome;

const cut = (text: string): string =>
  text.length > SHOWN_LENGTH ? `${text.slice(0, SHOWN_LENGTH)}…` : text || '(empty)';

function Row({ row, from, to, note, caution }: PlannedRow): ReactElement {
  return (
    <li>
      <small>Row {row}</small>
      <div>
        <bdi>{cut(from)}</bdi> → <bdi>{cut(to)}</bdi>
        {(note ?? caution) && <p>{[note, caution].filter(Boolean).join(' ')}</p>}
      </div>
    </li>
  );
}

function Group(props: { title: string; tone: CardTone; rows: PlannedRow[] }): ReactElement {
  const { title, tone, rows } = props;
  const [isUnfolded, setUnfolded] = useState(false);
  // A warning is never folded away below rows that have none.
  const ordered = rows.toSorted((a, b) => Number(!a.caution) - Number(!b.caution));
  const shown = isUnfolded ? ordered : ordered.slice(0, SHOWN_AT_FIRST);
  return (
    <Card as="section" aria-label={title} tone={tone} border radius={2} padding={3}>
      <Stack space={3}>
        <Text as="h3" size={1} weight="semibold">
          {title} ({groupDigits(rows.length)})
        </Text>
        <ul className="planned-rows">
          {shown.map((row) => (
            <Row key={row.row} {...row} />
          ))}
        </ul>
        {shown.length < rows.length && (
          <Box>
            <Button
              mode="ghost"
              text={`Show all ${groupDigits(rows.length)}`}
              onClick={() => setUnfolded(true)}
            />
          </Box>
        )}
      </Stack>
    </Card>
  );
}

/** Every row of a sheet, under what would become of it. */
export function PlanPreview({ plan }: { plan: PlannedRow[] }): ReactElement {
  return (
    <Stack space={3}>
      {Object.entries(GROUPS).map(([name, group]) => {
        const rows = plan.filter((row) => groupOf(row) === name);
        return rows.length > 0 && <Group key={name} {...group} rows={rows} />;
      })}
    </Stack>
  );
}
