import { Card, Stack, Text } from '@sanity/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useEditState, type SanityDocument } from 'sanity';
import type { Dated } from '../../domain/compliance/filings';
import { hasReminders, type FeatureSwitches } from '../../domain/features';
import { movedFilings, watchedFilings } from '../../domain/reminders/owed';
import { showDay, todayInIndia } from '../../domain/time/days';
import { counted } from '../../domain/indian-format';
import { SETTINGS_ID } from '../../schemas/checklist/finding';
import type { Followers } from '../../server/http/studio-settings';

/** A count reads every subscriber, so it waits for a pause in the typing. */
const PAUSE_MS = 400;
const PATIENCE_MS = 20_000;

/** It stays in view just above Publish, wherever the form is scrolled to. */
const BY_PUBLISH = { position: 'sticky', bottom: 8, zIndex: 100 } as const;

type Count = Followers['people'] | 'counting' | 'failed';

function useCount(query: string): Count {
  const [answer, setAnswer] = useState<{ query: string; count: Count }>();
  useEffect(() => {
    const leaving = new AbortController();
    async function ask(): Promise<void> {
      const signal = AbortSignal.any([leaving.signal, AbortSignal.timeout(PATIENCE_MS)]);
      const count = await fetch(`/studio/followers?${query}`, { signal })
        .then(async (got) => (got.ok ? ((await got.json()) as Followers).people : 'failed'))
        .catch(() => 'failed' as const);
      if (!leaving.signal.aborted) setAnswer({ query, count });
    }
    const pause = setTimeout(() => void ask(), PAUSE_MS);
    for (const type of ['focus', 'online']) {
      addEventListener(type, () => void ask(), { signal: leaving.signal });
    }
    return () => {
      clearTimeout(pause);
      leaving.abort();
    };
  }, [query]);
  return answer?.query === query ? answer.count : 'counting';
}

function inWords(count: Count): string {
  if (count === 'counting') return 'Counting who will be told…';
  if (count === 'failed')
    return 'The site could not count who will be told. If it mails reminders, those who follow this filing will hear from the morning after you publish.';
  if (count === null)
    return 'The site cannot mail this to anyone who asked for reminders, because its server has no SMTP_URL.';
  if (count === 0) return 'As things stand, there is nobody to tell by e-mail.';
  return `${counted(count, 'person', 'people')} with reminders will be told by e-mail, once, from the morning after you publish.`;
}

function Told({ moved }: { moved: ReturnType<typeof movedFilings> }): ReactElement {
  const count = useCount(
    new URLSearchParams(
      moved.map(({ filing }) => ['moved', `${filing.due} ${filing.id}`]),
    ).toString(),
  );
  const mayGo = count === 'failed' || (typeof count === 'number' && count > 0);
  return (
    <Card
      role="note"
      tone={mayGo ? 'caution' : 'primary'}
      padding={3}
      radius={2}
      marginTop={4}
      border
      style={BY_PUBLISH}
    >
      <Stack space={3}>
        {moved.map(({ filing: { id, label, due }, was }) => (
          <Text key={id} size={1}>
            This draft moves {label} from {showDay(was)} to {showDay(due)}.
          </Text>
        ))}
        <Text size={1} weight="medium" aria-live="polite">
          {inWords(count)}
        </Text>
        {mayGo && (
          <Text size={1}>
            Between publishing and that morning, it can be held back on{' '}
            <a href="/staff/inbox/reminders" target="_blank" rel="noreferrer">
              the Inbox’s page for reminders
            </a>
            .
          </Text>
        )}
      </Stack>
    </Card>
  );
}

/** Before a changed due date is published, says how many subscribers to reminders will hear of it. */
export function WhoIsTold({
  draft,
  published,
}: Record<'draft' | 'published', SanityDocument | null>): ReactNode {
  const settings = useEditState(SETTINGS_ID, SETTINGS_ID).published;
  if (!draft || !published || !hasReminders(settings?.features as FeatureSwitches)) return null;
  const today = todayInIndia();
  // A filing's id is made from its rule's, which in a draft has a prefix.
  const filingsOf = (rule: SanityDocument) =>
    watchedFilings<Dated>([{ ...rule, _id: published._id }], today);
  const known = new Map(filingsOf(published).map(({ id, due }) => [id, due]));
  const moved = movedFilings(filingsOf(draft), known, today);
  return moved.length > 0 && <Told moved={moved} />;
}
