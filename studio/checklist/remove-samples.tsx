import { TrashIcon, UndoIcon } from '@sanity/icons';
import { Box, Button, Dialog, Flex, Stack, Text, useToast } from '@sanity/ui';
import { useMemo, useState, type ReactElement, type ReactNode } from 'react';
import { useSchema, type Schema } from 'sanity';
import { DAY } from '../../domain/time/clock';
import { isSame, Outdated, type Change, type Stored } from '../../schemas/checklist/changes';
import { finding } from '../../schemas/checklist/finding';
import { sampleRemoval, undoing, type Part, type Removal } from '../../schemas/checklist/removal';
import { settings } from '../settings';
import { Lines, Notice, once } from './check-card';
import { useSaving } from './content';

const LAST_REMOVAL = `removed-samples ${settings.projectId} ${settings.dataset}`;

/** After this the site may well be live, and one stray press should not put samples on it. */
const UNDO_LASTS = 7 * DAY;

const PARTS: Record<Part['kind'], string> = {
  sample: 'Samples in',
  link: 'Links to samples in',
  section: 'Sections left empty in',
};

/** What was last removed from this browser, so that Undo outlasts a reload. */
function recall(): Change[] {
  try {
    const { until, changes } = JSON.parse(localStorage.getItem(LAST_REMOVAL) ?? '') as {
      until: number;
      changes: Change[];
    };
    return Date.now() < until ? changes : [];
  } catch {
    return [];
  }
}

function remember(changes: Change[]): void {
  try {
    localStorage.setItem(LAST_REMOVAL, JSON.stringify({ until: Date.now() + UNDO_LASTS, changes }));
  } catch {
    // With no storage Undo lasts until the page is left, and History has everything still.
  }
}

/** What will go, as headings with the names beneath each. */
function describe({ documents, parts }: Removal, schema: Schema): [string, string[]][] {
  const lines = [
    ...documents.map(({ type, name }) => ({ heading: schema.get(type)?.title ?? type, name })),
    ...parts.map(({ kind, where, name }) => ({ heading: `${PARTS[kind]} ${where}`, name })),
  ];
  return [...new Set(lines.map(({ heading }) => heading))].map((heading) => {
    const under = lines.filter((line) => line.heading === heading);
    return [`${heading} (${under.length})`, under.flatMap(({ name }) => name ?? [])];
  });
}

interface AskProps {
  removal: Removal;
  onRemoved: (changes: Change[]) => void;
  onClose: () => void;
}

function Ask({ removal, onRemoved, onClose }: AskProps): ReactElement {
  const schema = useSchema();
  const { save, isSaving, problem } = useSaving();
  // Held still, so that nothing joins the list unseen under the pointer.
  const [shown, setShown] = useState(removal);

  async function remove(): Promise<void> {
    const changes = await save((stored) => {
      const now = sampleRemoval(stored);
      if (isSame(describe(now, schema), describe(shown, schema))) return now.changes;
      setShown(now);
      throw new Outdated(
        'Somebody changed the samples just now, so nothing was removed. This is the new list.',
      );
    });
    if (changes) onRemoved(changes);
  }

  return (
    <Dialog
      id="remove-samples"
      header="Remove all samples?"
      width={1}
      onClose={onClose}
      footer={
        <Stack space={3} padding={3}>
          <Notice tone="critical">{problem}</Notice>
          <Flex gap={2} justify="flex-end">
            <Button mode="ghost" text="Cancel" disabled={isSaving} onClick={onClose} />
            <Button tone="critical" text="Remove them" loading={isSaving} onClick={once(remove)} />
          </Flex>
        </Stack>
      }
    >
      <Stack space={4} padding={4}>
        <Text size={1}>These leave the site at once. You can undo it afterwards.</Text>
        {shown.keptDrafts.length > 0 && (
          <Notice tone="caution">
            Somebody has begun to change a sample in: {shown.keptDrafts.join(', ')}. It leaves the
            site too, but their draft of it is kept.
          </Notice>
        )}
        {describe(shown, schema).map(([heading, names]) => (
          <Stack key={heading} space={3}>
            <Text as="h3" size={1} weight="semibold">
              {heading}
            </Text>
            {names.length > 0 && (
              <Text size={1} muted>
                {names.join(' · ')}
              </Text>
            )}
          </Stack>
        ))}
      </Stack>
    </Dialog>
  );
}

export function RemoveSamples({ stored }: { stored: Stored }): ReactNode {
  const toast = useToast();
  const { save, isSaving, problem } = useSaving();
  const [isAsking, setAsking] = useState(false);
  const [removed, setRemoved] = useState(recall);
  const removal = useMemo(() => sampleRemoval(stored), [stored]);
  const canRemove = removal.documents.length + removal.parts.length > 0;
  const canUndo = undoing(stored, removed).length > 0;
  const gone = removed.flatMap(({ id, before, after }) =>
    before && !after && !id.includes('.') && !stored.has(id)
      ? finding({ document: before, path: '' })
      : [],
  );

  function finish(changes: Change[], title: string): void {
    remember(changes);
    setRemoved(changes);
    setAsking(false);
    toast.push({ id: LAST_REMOVAL, status: 'success', title });
  }

  async function undo(): Promise<void> {
    if (await save((now) => undoing(now, removed))) finish([], 'The samples are back on the site');
  }

  if (!canRemove && !canUndo && !isAsking) return null;
  return (
    <Box padding={3}>
      <Stack space={3}>
        <Flex gap={2} wrap="wrap">
          {canRemove && (
            <Button
              tone="primary"
              icon={TrashIcon}
              text="Remove all samples…"
              onClick={once(() => setAsking(true))}
            />
          )}
          {canUndo && (
            <Button
              mode="ghost"
              icon={UndoIcon}
              text="Undo: put the samples back"
              loading={isSaving}
              onClick={once(undo)}
            />
          )}
        </Flex>
        <Notice tone="critical">{problem}</Notice>
        {canUndo && gone.length > 0 && (
          <details>
            <Text as="summary" size={1} muted style={{ cursor: 'pointer', padding: '0.5rem 0' }}>
              <u>Bring back only one…</u>
            </Text>
            <Lines findings={gone} />
          </details>
        )}
      </Stack>
      {isAsking && (
        <Ask
          removal={removal}
          onRemoved={(changes) => finish(changes, 'The samples are removed')}
          onClose={() => setAsking(false)}
        />
      )}
    </Box>
  );
}
