import { BookIcon, CheckmarkIcon, EditIcon } from '@sanity/icons';
import { Box, Button, Dialog, Flex, Stack, Text } from '@sanity/ui';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { useSchema } from 'sanity';
import { useIntentLink } from 'sanity/router';
import { draftIdOf } from '../../domain/document-ids';
import type { ContentDocument, Finding } from '../../schemas/checklist';
import { confirmation, isSame, type Stored } from '../../schemas/checklist/changes';
import { documentName } from '../../schemas/checklist/finding';
import { Notice, once } from './check-card';
import { useSaving } from './content';
import { FullText } from './full-text';

interface ReadingProps {
  /** As it was when it came up. */
  opened: ContentDocument;
  stored: Stored;
  place: string;
  isLast: boolean;
  onDone: () => void;
}

function Reading({ opened, stored, place, isLast, onDone }: ReadingProps): ReactElement {
  const { _id: id, _type: type } = opened;
  const schemaType = useSchema().get(type);
  const { save, isSaving, problem } = useSaving();
  const { href } = useIntentLink({ intent: 'edit', params: { id, type, mode: 'structure' } });
  const [read, setRead] = useState(opened);
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus();
    top.current?.scrollIntoView({ block: 'end' });
  }, [read]);

  const published = stored.get(id);
  const draft = stored.get(draftIdOf(id));
  const isChanged = !isSame({ ...published, confirmed: true }, { ...read, confirmed: true });

  // A slow answer must not bring the next text up after the dialog has been closed.
  async function confirm(): Promise<void> {
    if ((await save((now) => confirmation(now, read))) && top.current) onDone();
  }

  return (
    <Box>
      <Stack ref={top} tabIndex={-1} space={3} padding={4} paddingBottom={0} style={{ outline: 0 }}>
        <Text size={1} muted>
          {schemaType?.title} · {place}
        </Text>
        <Text as="h3" size={3} weight="semibold">
          {documentName(read)}
        </Text>
      </Stack>
      <Stack space={4} padding={4}>
        {draft && !isSame(draft, published) && (
          <Notice tone="caution">
            This is what visitors see. Somebody also has a draft of it, which stays a draft.
          </Notice>
        )}
        {schemaType && <FullText document={read} type={schemaType} stored={stored} />}
        <Notice tone="critical">
          {isChanged && !isSaving
            ? `This was ${published ? 'changed' : 'taken off the site'} while you were reading, so it cannot be confirmed as it stands here.`
            : problem}
        </Notice>
        <Flex gap={2} wrap="wrap">
          {isChanged ? (
            published && (
              <Button
                tone="primary"
                text="Read it as it is now"
                onClick={() => setRead(published)}
              />
            )
          ) : (
            <Button
              tone="positive"
              icon={CheckmarkIcon}
              text={isLast ? 'Confirm' : 'Confirm, and read the next'}
              loading={isSaving}
              onClick={once(confirm)}
            />
          )}
          <Button mode="ghost" text="Leave for later" disabled={isSaving} onClick={once(onDone)} />
          <Button
            as="a"
            href={href}
            target="_blank"
            mode="bleed"
            icon={EditIcon}
            text="Edit in a new tab"
          />
        </Flex>
      </Stack>
    </Box>
  );
}

export function ReadAndConfirm({
  findings,
  stored,
}: {
  findings: Finding[];
  stored: Stored;
}): ReactNode {
  const [round, setRound] = useState<{ ids: string[]; place: number; opened: ContentDocument }>();
  // A save may take a while, and the next text must come up as it is by then.
  const latest = useRef(stored);
  useEffect(() => void (latest.current = stored), [stored]);

  /** Passes over any that somebody else has confirmed or removed meanwhile. */
  function open(ids: string[], from: number): void {
    const documents = ids.map((id) => latest.current.get(id));
    const place = documents.findIndex((each, at) => at >= from && each && each.confirmed !== true);
    const opened = documents[place];
    setRound(opened && { ids, place, opened });
  }

  return (
    <>
      {findings.length > 0 && (
        <Box padding={3}>
          <Button
            tone="primary"
            icon={BookIcon}
            text="Read and confirm…"
            onClick={() =>
              open(
                findings.map(({ documentId }) => documentId),
                0,
              )
            }
          />
        </Box>
      )}
      {round && (
        <Dialog
          id="read-and-confirm"
          header="Read and confirm"
          width={1}
          onClose={() => setRound(undefined)}
        >
          <Reading
            key={round.place}
            opened={round.opened}
            stored={stored}
            place={`${round.place + 1} of ${round.ids.length}`}
            isLast={round.place === round.ids.length - 1}
            onDone={() => open(round.ids, round.place + 1)}
          />
        </Dialog>
      )}
    </>
  );
}
