import {
  Box,
  Button,
  Card,
  Dialog,
  Flex,
  Radio,
  Stack,
  Text,
  TextInput,
  useToast,
} from '@sanity/ui';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useClient } from 'sanity';
import { showMoment, showTime, type Action, type Schedule } from '../../domain/schedule';
import { DAY, stamp } from '../../domain/time/clock';
import { addDays, todayInIndia, type Day } from '../../domain/time/days';
import { readDay, readMoment } from '../../domain/time/typed-dates';
import { API_VERSION } from '../settings';

const YEARS_AHEAD = 5;
const USUAL_TIME = '9:00 am';

export const EFFECTS: Record<Action, string> = {
  publish: 'The draft goes out as it is at that time, with any changes made until then.',
  unpublish: 'It is taken off the site at that time, and kept as a draft.',
};

const ACTION_NAMES: Record<Action, string> = { publish: 'Publish', unpublish: 'Unpublish' };

/** A change that can be asked for, and the schedule that already asks for it. */
export interface Choice {
  action: Action;
  schedule?: Schedule;
}

interface Props {
  documentId: string;
  /** The first is chosen to begin with. */
  choices: [Choice, ...Choice[]];
  /** Why its draft could not be published as it stands. */
  draftFault?: string;
  onClose: () => void;
}

/** They are typed, because a browser's own date field may put the month first. */
interface When {
  day: string;
  time: string;
}

const dayFirst = (day: Day): string => day.split('-').reverse().join('/');

function startingPoint({ schedule }: Choice): When {
  const at = schedule?.at ?? 0;
  return at > Date.now()
    ? { day: dayFirst(todayInIndia(new Date(at))), time: showTime(at) }
    : { day: dayFirst(addDays(todayInIndia(), 1)), time: USUAL_TIME };
}

/** The moment that is meant, or what is wrong with it. */
function momentOf({ day, time }: When): number | string {
  const date = readDay(day);
  if (!date) return 'There is no such date. Give the day, month and year, as in 30/09/2027.';
  const written = time.trim() && readMoment(`${date} ${time}`);
  if (!written) return 'Give the time as in 9:00 am or 17:30.';
  const at = Date.parse(written);
  if (at <= Date.now()) return `That time has passed. It is now ${showMoment(Date.now())}.`;
  return at > Date.now() + YEARS_AHEAD * 366 * DAY
    ? `Choose a time within ${YEARS_AHEAD} years.`
    : at;
}

function Labelled({ name, children }: { name: string; children: ReactElement }): ReactElement {
  return (
    <Stack as="label" space={3} flex={1} style={{ minWidth: 130 }}>
      <Text size={1} weight="medium">
        {name}
      </Text>
      {children}
    </Stack>
  );
}

/** Asks for a time in India, whatever the browser's zone, and saves the schedule. */
export function ScheduleDialog(props: Props): ReactElement {
  const { documentId, choices, draftFault, onClose } = props;
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();
  const id = useId();
  const [chosen, setChosen] = useState(choices[0].action);
  const choice = choices.find(({ action }) => action === chosen) ?? choices[0];
  const [when, setWhen] = useState(() => startingPoint(choice));
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { action, schedule } = choice;
  const warning = action === 'publish' ? draftFault : undefined;
  const sentence = (at: number | string): string =>
    typeof at === 'string' ? at : `${ACTION_NAMES[action]} on ${showMoment(at)}.`;

  function change(part: Partial<When>): void {
    setWhen({ ...when, ...part });
    setRefusal(undefined);
  }

  function choose(next: Choice): void {
    setChosen(next.action);
    if (next.schedule) change(startingPoint(next));
  }

  function save(event: FormEvent): void {
    event.preventDefault();
    // React passes events up through a portal, and the document's form is above.
    event.stopPropagation();
    const at = momentOf(when);
    if (typeof at === 'string') return setRefusal(at);
    if (isSaving) return;
    setSaving(true);
    const fields = { documentId, action, at: stamp(at) };
    // The dataset completes the id. Its dot keeps the plan from anonymous readers of hosted Sanity.
    const saving = schedule
      ? client.patch(schedule.id).set(fields).unset(['failure']).commit({ returnDocuments: false })
      : client.mutate([{ create: { _id: 'schedule.', _type: 'scheduledChange', ...fields } }]);
    const saved = (): void => {
      // The banner may be far above the place that is being looked at.
      toast.push(
        warning
          ? { status: 'warning', title: 'Scheduled, but not ready', description: warning }
          : { status: 'success', title: 'Scheduled', description: sentence(at) },
      );
      onClose();
    };
    saving.then(saved, ({ message }: Error) => {
      setSaving(false);
      setRefusal(`It was not saved. ${message}`);
    });
  }

  const header = choices.length > 1 ? 'Schedule' : `Schedule: ${action}`;
  return (
    <Dialog id={id} header={header} width={0} onClose={onClose} zOffset={1000}>
      <Box as="form" padding={4} paddingTop={2} onSubmit={save}>
        <Stack space={4}>
          {choices.length > 1 && (
            <Flex role="radiogroup" aria-label="Change" gap={4}>
              {choices.map((one) => (
                <Flex as="label" key={one.action} align="center" gap={2}>
                  <Radio name={id} checked={one === choice} onChange={() => choose(one)} />
                  <Text size={1}>{ACTION_NAMES[one.action]}</Text>
                </Flex>
              ))}
            </Flex>
          )}
          <Flex gap={3} wrap="wrap">
            <Labelled name="Date">
              <TextInput
                value={when.day}
                onChange={({ currentTarget }) => change({ day: currentTarget.value })}
              />
            </Labelled>
            <Labelled name="Time in India">
              <TextInput
                value={when.time}
                onChange={({ currentTarget }) => change({ time: currentTarget.value })}
              />
            </Labelled>
          </Flex>
          <Card padding={3} radius={2} tone={refusal ? 'critical' : 'transparent'} role="status">
            <Text size={1}>{refusal ?? sentence(momentOf(when))}</Text>
          </Card>
          {warning && (
            <Card padding={3} radius={2} tone="caution" role="note">
              <Text size={1}>{warning}</Text>
            </Card>
          )}
          <Text size={1} muted>
            {EFFECTS[action]}
            {schedule && !schedule.failure && ' This replaces the time that is set.'}
          </Text>
          <Button type="submit" tone="primary" text="Set the time" loading={isSaving} />
        </Stack>
      </Box>
    </Dialog>
  );
}
