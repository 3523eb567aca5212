import { BellIcon } from '@sanity/icons';
import { Box, Button, Card, Dialog, Flex, Stack, Text } from '@sanity/ui';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useEditState, type SanityDocument } from 'sanity';
import { showDay, todayInIndia } from '../../domain/time/days';
import { SETTINGS_ID } from '../../schemas/checklist/finding';
import {
  announcing,
  extensionNotices,
  hasOwnNotice,
  isInBar,
  lastDayOf,
  shownNotice,
  staleNotice,
  type ExtensionNotice,
} from '../../schemas/extension-notice';
import { Notice, once } from '../checklist/check-card';
import { useSaving } from '../checklist/content';

interface Versions {
  draft: SanityDocument | null;
  published: SanityDocument | null;
}

interface ConfirmProps {
  notice: ExtensionNotice;
  settings: Versions;
  onClose: () => void;
}

function Confirm({ notice, settings, onClose }: ConfirmProps): ReactElement {
  const { save, isSaving, problem } = useSaving();
  const replacing = isInBar(settings.published, notice)
    ? undefined
    : shownNotice(settings.published);
  async function announce(): Promise<void> {
    if (await save((stored) => announcing(stored, notice, replacing))) onClose();
  }
  return (
    <Dialog id="extension-notice" header="Put it in the notice bar" width={1} onClose={onClose}>
      <Stack space={4} padding={4}>
        <Text weight="medium">{notice.text}</Text>
        <Text size={1} muted>
          This goes above every page at once, leads to this rule, and comes down by itself at the
          end of {showDay(lastDayOf(notice))}. To reword or remove it, open Settings.
        </Text>
        <Notice tone="caution">
          {replacing && `The bar holds one notice, so this one will go: '${replacing}'`}
        </Notice>
        <Notice tone="caution">
          {hasOwnNotice(settings.draft, settings.published) &&
            `A draft of Settings has another notice, which will take over when it is published: '${shownNotice(settings.draft)}'`}
        </Notice>
        <Notice tone="critical">{problem}</Notice>
        <Flex gap={2}>
          <Button
            tone="primary"
            text={replacing ? 'Replace the notice' : 'Show the notice'}
            loading={isSaving}
            onClick={once(announce)}
          />
          <Button mode="ghost" text="Cancel" onClick={once(onClose)} />
        </Flex>
      </Stack>
    </Dialog>
  );
}

interface OfferProps {
  notice: ExtensionNotice;
  settings: Versions & { ready: boolean };
  isLive: boolean;
  isCorrection: boolean;
}

function Offer({ notice, settings, isLive, isCorrection }: OfferProps): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const isShown = isLive && isInBar(settings.published, notice);
  return (
    <Card role="note" tone={isShown ? 'positive' : 'primary'} padding={3} radius={2} border>
      <Stack space={3}>
        <Text size={1}>
          {notice.text} {isShown && 'It is in the notice bar.'}
          {!isLive && 'Once this is published, you can put it in the notice bar from here.'}
        </Text>
        {isLive && !isShown && (
          <Box>
            <Button
              mode="ghost"
              icon={BellIcon}
              text={isCorrection ? 'Put this in its place…' : 'Put it in the notice bar…'}
              disabled={!settings.ready}
              onClick={() => setOpen(true)}
            />
          </Box>
        )}
      </Stack>
      {isOpen && <Confirm notice={notice} settings={settings} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function Stale({ text }: { text: string }): ReactElement {
  const { save, isSaving, problem } = useSaving();
  return (
    <Card role="note" tone="caution" padding={3} radius={2} border>
      <Stack space={3}>
        <Text size={1}>
          The notice bar still gives a date that this rule does not, above every page: ‘{text}’
        </Text>
        <Notice tone="critical">{problem}</Notice>
        <Box>
          <Button
            mode="ghost"
            text="Take the notice down"
            loading={isSaving}
            onClick={once(() => save((stored) => announcing(stored, undefined, text)))}
          />
        </Box>
      </Stack>
    </Card>
  );
}

/** Only a published extension is announced, so that the bar never contradicts the calendar. */
export function ExtensionOffers({ draft, published }: Versions): ReactNode {
  const settings = useEditState(SETTINGS_ID, SETTINGS_ID);
  const stale = published && staleNotice(settings.published, published, todayInIndia());
  const noticesOf = (rule: SanityDocument | null): ExtensionNotice[] =>
    rule ? extensionNotices(rule, todayInIndia()) : [];
  const live = noticesOf(published).map(({ text }) => text);
  return (
    <>
      {stale && <Stale text={stale} />}
      {noticesOf(draft ?? published).map((notice, place) => (
        <Offer
          key={place}
          notice={notice}
          settings={settings}
          isLive={live.includes(notice.text)}
          isCorrection={Boolean(stale)}
        />
      ))}
    </>
  );
}
