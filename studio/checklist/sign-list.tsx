import { BookIcon, CheckmarkIcon } from '@sanity/icons';
import { Box, Button, Checkbox, Dialog, Flex, Stack, Text, TextInput } from '@sanity/ui';
import {
  memo,
  useCallback,
  useMemo,
  useState,
  type Dispatch,
  type ReactElement,
  type ReactNode,
  type SetStateAction,
} from 'react';
import { useIntentLink } from 'sanity/router';
import { showDay, todayInIndia } from '../../domain/time/days';
import type { Stored } from '../../schemas/checklist/changes';
import { documentName } from '../../schemas/checklist/finding';
import {
  LISTS,
  keptTicks,
  signingOff,
  unsigned,
  type List,
  type Unsigned,
} from '../../schemas/checklist/sign-offs';
import { sharedLines, substanceInWords } from '../../schemas/checklist/substance-words';
import { STANDINGS } from '../../domain/compliance/rules/sign-off';
import { MAX_SIGNER_LENGTH } from '../../schemas/objects/sign-off';
import { Notice, once } from './check-card';
import { useSaving } from './content';

interface EntryProps {
  entry: Unsigned;
  /** Lines that stand once, above the list. */
  shared: string[];
  isTicked: boolean;
  onToggle: (id: string) => void;
}

/** There are hundreds, which must not be drawn again at every key. */
const Entry = memo(function Entry({ entry, shared, isTicked, onToggle }: EntryProps): ReactElement {
  const { document, standing } = entry;
  const { _id: id, _type: type } = document;
  const name = documentName(document);
  const { href } = useIntentLink({ intent: 'edit', params: { id, type, mode: 'structure' } });
  return (
    <Stack as="li" space={3}>
      <Flex align="center" gap={3}>
        <Flex as="label" align="center" gap={3} flex={1}>
          <Checkbox checked={isTicked} onChange={() => onToggle(id)} />
          <Text size={1} weight="semibold">
            {name} {standing !== 'missing' && `(${STANDINGS[standing]})`}
          </Text>
        </Flex>
        <Text size={1}>
          <a href={href} target="_blank" rel="noreferrer" aria-label={`Edit ${name} in a new tab`}>
            Edit
          </a>
        </Text>
      </Flex>
      {substanceInWords(document)
        .filter((line) => !shared.includes(line))
        .map((line, place) => (
          <Text key={place} size={1} muted style={{ overflowWrap: 'anywhere' }}>
            {line}
          </Text>
        ))}
    </Stack>
  );
});

interface SigningProps {
  list: List;
  /** As they were when the list came up. */
  entries: Unsigned[];
  /** The ids of those that are ticked. */
  ticks: string[];
  setTicks: Dispatch<SetStateAction<string[]>>;
  onClose: () => void;
}

function Signing({ list, entries, ticks, setTicks, onClose }: SigningProps): ReactElement {
  const { save, isSaving, problem } = useSaving();
  const [name, setName] = useState('');
  const toggle = useCallback(
    (id: string) =>
      setTicks((ids) => (ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id])),
    [setTicks],
  );
  const [isSettled, setSettled] = useState(false);
  const all = useMemo(() => entries.map(({ document }) => document), [entries]);
  const shared = useMemo(() => sharedLines(all), [all]);
  const ticked = all.filter(({ _id }) => ticks.includes(_id));
  const by = name.trim();

  async function sign(): Promise<void> {
    if (await save((now) => signingOff(now, ticked, { by, on: todayInIndia(), isSettled })))
      onClose();
  }

  const footer = (
    <Stack space={3} padding={4}>
      <Notice tone="critical">{problem}</Notice>
      <Stack as="label" space={3}>
        <Text size={1}>Signed off by (visitors see this name, with {showDay(todayInIndia())})</Text>
        <TextInput
          value={name}
          maxLength={MAX_SIGNER_LENGTH}
          onChange={({ currentTarget }) => setName(currentTarget.value)}
        />
      </Stack>
      {all.some(({ unconfirmed }) => unconfirmed) && (
        <Flex as="label" align="center" gap={3}>
          <Checkbox checked={isSettled} onChange={() => setSettled(!isSettled)} />
          <Text size={1}>
            I have settled what is under ‘Not yet confirmed’: remove it from those ticked
          </Text>
        </Flex>
      )}
      <Flex gap={2} wrap="wrap">
        <Button
          tone="positive"
          icon={CheckmarkIcon}
          text={`Sign off the ${ticked.length} ticked`}
          disabled={!by || ticked.length === 0}
          loading={isSaving}
          onClick={once(sign)}
        />
        <Button
          mode="ghost"
          text={ticked.length > 0 ? 'Untick all' : 'Tick all'}
          onClick={() => setTicks(ticked.length > 0 ? [] : all.map(({ _id }) => _id))}
        />
      </Flex>
    </Stack>
  );
  return (
    <Dialog
      id="sign-list"
      header={`Sign off the ${LISTS[list]}`}
      width={2}
      footer={footer}
      onClose={onClose}
    >
      <Stack space={5} padding={4}>
        <Text size={1}>
          This is what is published. Check each against its source, and untick any that is wrong or
          that you have not checked.
        </Text>
        {shared.map((line) => (
          <Text key={line} size={1} style={{ overflowWrap: 'anywhere' }}>
            <strong>All of them.</strong> {line}
          </Text>
        ))}
        <Stack as="ul" space={5}>
          {entries.map((entry) => (
            <Entry
              key={entry.document._id}
              entry={entry}
              shared={shared}
              isTicked={ticks.includes(entry.document._id)}
              onToggle={toggle}
            />
          ))}
        </Stack>
      </Stack>
    </Dialog>
  );
}

interface SignListProps {
  list: List;
  isDone: boolean;
  stored: Stored;
}

export function SignList({ list, isDone, stored }: SignListProps): ReactNode {
  const [entries, setEntries] = useState<Unsigned[]>([]);
  const [ticks, setTicks] = useState<string[]>([]);
  const [isOpen, setOpen] = useState(false);

  function open(): void {
    const now = unsigned([...stored.values()], list);
    setTicks(keptTicks(now, entries, ticks));
    setEntries(now);
    setOpen(true);
  }

  return (
    <>
      {!isDone && (
        <Box padding={3}>
          <Button
            tone="primary"
            icon={BookIcon}
            text={`Read and sign off the ${LISTS[list]}…`}
            onClick={open}
          />
        </Box>
      )}
      {isOpen && (
        <Signing
          list={list}
          entries={entries}
          ticks={ticks}
          setTicks={setTicks}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
