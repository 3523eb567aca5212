import { Box, Button, Card, Dialog, Flex, Radio, Stack, Text, TextInput } from '@sanity/ui';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { useClient } from 'sanity';
import { readMoment, showMoment, type Action, type Schedule } from '../../domain/schedule';
import { DAY, indianTime, stamp } from '../../domain/time/clock';
import { addDays, todayInIndia } from '../../domain/time/days';
import { API_VERSION } from '../settings';

const YEARS_AHEAD = 5;
const USUAL_TIME = '09:00';

export const ACTION_NAMES: Record<Action, string> = { publish: 'Publish', unpublish: 'Unpublish' };

/** A change that can be asked for, and the schedule that already asks for it. */
export interface Choice {
  action: Action;
  schedule?: Schedule;
}

interface Props {
  documentId: string;
  /** The first is chosen to begin with. */
  choices: [Choice, ...Choice[]];
  onClose: () => void;
}

/** The day and the time that a choice begins with, by the clock in India. */
function startingPoint({ schedule }: Choice): { day: string; time: string } {
  if (schedule?.at === undefined || schedule.at <= Date.now()) {
    return { day: addDays(todayInIndia(), 1), time: USUAL_TIME };
  }
  const [day = '', time = ''] = indianTime(stamp(schedule.at)).split(' ');
  return { day, time };
}

function faultInTime(at: number | undefined): string | undefined {
  if (at === undefined) return 'Fill in the whole date and time.';
  if (at <= Date.now()) return `That time has passed. It is now ${showMoment(Date.now())}.`;
  return at > Date.now() + YEARS_AHEAD * 366 * DAY
    ? `Choose a time within ${YEARS_AHEAD} years.`
    : undefined;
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
export function ScheduleDialog({ documentId, choices, onClose }: Props): ReactElement {
  const client = useClient({ apiVersion: API_VERSION });
  const id = useId();
  const [chosen, setChosen] = useState(choices[0].action);
  const choice = choices.find(({ action }) => action === chosen) ?? choices[0];
  const [{ day, time }, setWhen] = useState(() => startingPoint(choice));
  const [isSaving, setSaving] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const { action, schedule } = choice;
  const at = readMoment(`${day}T${time}`);

  function change(when: Partial<{ day: string; time: string }>): void {
    setWhen({ day, time, ...when });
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
    const fault = faultInTime(at);
    setRefusal(fault);
    if (fault || isSaving) return;
    setSaving(true);
    const fields = { documentId, action, at: stamp(at) };
    // The dataset completes the id. Its dot keeps the plan from anonymous readers of hosted Sanity.
    const saving = schedule
      ? client.patch(schedule.id).set(fields).unset(['failure']).commit({ returnDocuments: false })
      : client.mutate([{ create: { _id: 'schedule.', _type: 'scheduledChange', ...fields } }]);
    saving.then(onClose, ({ message }: Error) => {
      setSaving(false);
      setRefusal(`It was not saved. ${message}`);
    });
  }

  const header = choices.length > 1 ? 'Schedule' : `Schedule: ${action}`;
  return (
    <Dialog id={id} header={header} width={0} onClose={onClose} zOffset={1000}>
      <Box as="form" padding={4} paddingTop={2} noValidate onSubmit={save}>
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
                type="date"
                min={todayInIndia()}
                max="9999-12-31"
                value={day}
                onChange={({ currentTarget }) => change({ day: currentTarget.value })}
              />
            </Labelled>
            <Labelled name="Time in India">
              <TextInput
                type="time"
                value={time}
                onChange={({ currentTarget }) => change({ time: currentTarget.value })}
              />
            </Labelled>
          </Flex>
          <Card padding={3} radius={2} tone={refusal ? 'critical' : 'transparent'} role="status">
            <Text size={1}>
              {refusal ??
                (at === undefined
                  ? faultInTime(at)
                  : `${ACTION_NAMES[action]} on ${showMoment(at)}.`)}
            </Text>
          </Card>
          <Text size={1} muted>
            {action === 'publish'
              ? 'The draft goes out as it is at that time, with any changes made until then.'
              : 'It is taken off the site at that time, and kept as a draft.'}
            {schedule && !schedule.failure && ' This replaces the time that is set.'}
          </Text>
          <Button type="submit" tone="primary" text="Set the time" loading={isSaving} />
        </Stack>
      </Box>
    </Dialog>
  );
}
