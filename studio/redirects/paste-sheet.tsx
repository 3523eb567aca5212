import { Button, Card, Checkbox, Container, Flex, Stack, Text, TextArea } from '@sanity/ui';
import {
  useDeferredValue,
  useEffect,
  useMemo,
  useState,
  type ClipboardEvent,
  type ReactElement,
} from 'react';
import { readRedirectSheet } from '../../domain/addresses/redirect-sheet';
import { counted } from '../../domain/indian-format';
import { Notice, once } from '../checklist/check-card';
import { PlanPreview } from './plan-preview';
import { MAX_PASTED_ROWS, planOf, usePublishing, writesOf } from './publishing';

const EXAMPLE = '/our-services.html\t/services\n/?p=123\t/about\n/blog/*\t/insights';

/** It outlasts a look at another part of the Studio, such as a page that a row leads to. */
const kept = { text: '' };

/** Rows that landed at the cursor would run into one that is there, and lose their numbers. */
function replaceWithSheet({ clipboardData, currentTarget }: ClipboardEvent<HTMLTextAreaElement>) {
  if (/[\t\n]/.test(clipboardData.getData('text').trim())) currentTarget.select();
}

export function PasteSheet(): ReactElement {
  const { addresses, publish, isPublishing, problem } = usePublishing();
  const [text, setText] = useState(kept.text);
  const [mayReplace, setMayReplace] = useState(false);
  useEffect(() => void (kept.text = text), [text]);

  const planned = useDeferredValue(text);
  const sheet = useMemo(
    () => (planned.trim() ? readRedirectSheet(planned, MAX_PASTED_ROWS) : undefined),
    [planned],
  );
  const rows = sheet && 'rows' in sheet ? sheet.rows : undefined;
  const plan = useMemo(
    () => rows && addresses && planOf({ rows, mayReplace }, addresses),
    [rows, mayReplace, addresses],
  );
  const writes = writesOf(plan ?? []).length;
  const differing = plan?.filter(({ outcome }) => ['replace', 'kept'].includes(outcome)).length;

  return (
    <Card height="fill" overflow="auto">
      <Container width={1}>
        <Stack space={4} padding={4}>
          <Stack space={3}>
            <Text as="label" htmlFor="redirect-sheet" size={1} weight="medium">
              Old and new addresses
            </Text>
            <Text id="redirect-sheet-hint" size={1} muted>
              Copy two columns from your spreadsheet, the old addresses and then the new, and paste
              them here. Nothing changes until you publish.
            </Text>
            <TextArea
              id="redirect-sheet"
              aria-describedby="redirect-sheet-hint"
              rows={7}
              wrap="off"
              fontSize={1}
              spellCheck={false}
              autoCapitalize="none"
              placeholder={EXAMPLE}
              value={text}
              readOnly={isPublishing}
              onPaste={replaceWithSheet}
              onChange={({ currentTarget }) => setText(currentTarget.value)}
            />
          </Stack>
          <Notice tone="caution">{sheet && 'refusal' in sheet && sheet.refusal}</Notice>
          {Boolean(differing) && (
            <Flex as="label" align="center" gap={3}>
              <Checkbox
                checked={mayReplace}
                disabled={isPublishing}
                onChange={({ currentTarget }) => setMayReplace(currentTarget.checked)}
              />
              <Text size={1}>
                Change {counted(differing ?? 0, 'redirect that leads', 'redirects that lead')}{' '}
                elsewhere today
              </Text>
            </Flex>
          )}
          <Notice tone="critical">{problem}</Notice>
          {rows && (
            <Flex align="center" gap={3} wrap="wrap">
              <Button
                tone="primary"
                text={writes > 0 ? `Publish ${counted(writes, 'redirect')}` : 'Publish'}
                disabled={writes === 0 || planned !== text}
                loading={isPublishing}
                onClick={once(() => plan && publish({ rows, mayReplace }, plan))}
              />
              <Text size={1} muted role="status">
                {isPublishing
                  ? 'Publishing. Keep this tab open.'
                  : !plan
                    ? 'Reading the redirects that there are…'
                    : `${counted(rows.length, 'row')} read.${writes ? '' : ' Nothing is left to publish.'}`}
              </Text>
            </Flex>
          )}
          {plan && <PlanPreview plan={plan} />}
        </Stack>
      </Container>
    </Card>
  );
}
