import { ClockIcon } from '@sanity/icons';
import { Box, Card, Container, Spinner, Stack, Text } from '@sanity/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { Preview, useDocumentPreviewStore, useSchema } from 'sanity';
import { IntentLink } from 'sanity/router';
import type { ListItem, StructureBuilder } from 'sanity/structure';
import type { Schedule } from '../../domain/schedule';
import { DocumentNotice, Notice } from './notice';
import { useSchedules } from './schedules';

/** Looking into a document takes connections of its own, so only the soonest are looked into. */
const WATCHED = 15;

const GONE = { text: 'There is no such document, so nothing will happen.', isWarning: true };

/** A document's type: null when there is no such document, and nothing until that is known. */
function useTypeOf(documentId: string | undefined): string | null | undefined {
  const previews = useDocumentPreviewStore();
  const [type, setType] = useState<string | null>();
  useEffect(() => {
    if (!documentId) return;
    const watching = previews
      .observePaths({ _id: documentId }, ['_type'], undefined, ['drafts'])
      .subscribe((found) => setType((found as { _type?: string } | null)?._type ?? null));
    return () => watching.unsubscribe();
  }, [previews, documentId]);
  return documentId ? type : null;
}

function Row({ schedule, isWatched }: { schedule: Schedule; isWatched: boolean }): ReactElement {
  const { id, documentId } = schedule;
  const type = useTypeOf(documentId);
  const schemaType = useSchema().get(type ?? '');
  if (!documentId || !type || !schemaType) {
    return (
      <Notice schedule={schedule} outlook={type === undefined ? undefined : GONE}>
        <Box padding={1}>
          <Text size={1} textOverflow="ellipsis">
            {type === undefined ? '…' : (documentId ?? id)}
          </Text>
        </Box>
      </Notice>
    );
  }
  const link = (
    <IntentLink intent="edit" params={{ id: documentId, type }} style={{ textDecoration: 'none' }}>
      <Card radius={2} padding={1} tone="default">
        <Preview
          schemaType={schemaType}
          value={{ _id: documentId }}
          perspectiveStack={['drafts']}
        />
      </Card>
    </IntentLink>
  );
  return isWatched ? (
    <DocumentNotice schedule={schedule} type={type}>
      {link}
    </DocumentNotice>
  ) : (
    <Notice schedule={schedule}>{link}</Notice>
  );
}

function ScheduleList(): ReactElement {
  const schedules = useSchedules();
  const failedFirst = schedules?.toSorted((a, b) => Number(!a.failure) - Number(!b.failure));
  return (
    <Card height="fill" overflow="auto">
      <Container width={1}>
        <Stack space={3} padding={4}>
          {failedFirst?.map((schedule, place) => (
            <Row key={schedule.id} schedule={schedule} isWatched={place < WATCHED} />
          )) ?? <Spinner muted />}
          {schedules?.length === 0 && (
            <Text size={1} muted>
              Nothing is waiting. To publish or unpublish something at a set time, open it and press
              Schedule, beside Publish.
            </Text>
          )}
        </Stack>
      </Container>
    </Card>
  );
}

/** The sidebar's list of what is waiting, and of what was not done. */
export function scheduledEntry(S: StructureBuilder, title: string): ListItem {
  return S.listItem()
    .id('scheduled')
    .title(title)
    .icon(ClockIcon)
    .child(S.component(ScheduleList).id('scheduled').title(title))
    .serialize();
}
