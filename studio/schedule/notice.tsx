import { ClockIcon, WarningOutlineIcon } from '@sanity/icons';
import { Button, Card, Flex, Stack, Text, useToast } from '@sanity/ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { useClient, useEditState } from 'sanity';
import {
  faultIn,
  hasEffect,
  isWaiting,
  obstacleTo,
  showMoment,
  standingAfter,
  type Schedule,
  type Waiting,
} from '../../domain/schedule';
import { MINUTE, SECOND } from '../../domain/time/clock';
import { API_VERSION } from '../settings';
import { EFFECTS, ScheduleDialog } from './dialog';
import { useDraftFault } from './draft-fault';
import { useSchedules } from './schedules';

interface Props {
  schedule: Schedule;
  draftFault?: string;
  /** What it is about, where that is not plain from the place. */
  children?: ReactNode;
}

/** What staff should know beyond the time. A warning means that it will not go as planned. */
export interface Outlook {
  text: string;
  isWarning?: boolean;
}

function useIsLate(at = Infinity): boolean {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const clock = setInterval(() => setNow(Date.now()), 10 * SECOND);
    return () => clearInterval(clock);
  }, []);
  return now > at + 2 * MINUTE;
}

function headline(schedule: Schedule, outlook: Outlook | undefined): string {
  const { action, at, failure } = schedule;
  if (!action || at === undefined || faultIn(schedule)) return 'This schedule cannot be read.';
  const will = failure ? 'Was not' : outlook && !outlook.isWarning ? 'Will be' : 'Set to be';
  return `${will} ${action}ed on ${showMoment(at)}.`;
}

/** One schedule: what is to happen or why it did not, with the ways to change it. */
export function Notice({
  schedule,
  outlook,
  draftFault,
  children,
}: Props & { outlook?: Outlook }): ReactElement {
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();
  const [isChanging, setChanging] = useState(false);
  const { id, documentId, action } = schedule;
  const reason = schedule.failure?.reason ?? faultIn(schedule);
  const late = {
    text: 'That time has passed, and the site has not done it yet. Tell whoever runs the server.',
    isWarning: true,
  };
  const shown = useIsLate(schedule.at) ? late : outlook;
  const tone = reason ? 'critical' : shown?.isWarning ? 'caution' : 'primary';

  function cancel(): void {
    client.delete(id, { returnDocuments: false }).catch(({ message }: Error) => {
      toast.push({ status: 'error', title: 'The schedule still stands', description: message });
    });
  }

  return (
    <Card border padding={3} radius={2} tone={tone} data-testid="schedule">
      <Stack space={3}>
        {children}
        <Flex gap={3} padding={1} role="status">
          <Text size={1}>{tone === 'primary' ? <ClockIcon /> : <WarningOutlineIcon />}</Text>
          <Stack space={3} flex={1} style={{ overflowWrap: 'anywhere' }}>
            <Text size={1} weight="semibold">
              {headline(schedule, shown)}
            </Text>
            {(reason ?? shown) && <Text size={1}>{reason ?? shown?.text}</Text>}
          </Stack>
        </Flex>
        <Flex gap={2} wrap="wrap" justify="flex-end">
          {documentId && action && (
            <Button
              mode="ghost"
              padding={2}
              fontSize={1}
              text={reason ? 'Schedule again' : 'Change the time'}
              onClick={() => setChanging(true)}
            />
          )}
          <Button
            mode="ghost"
            padding={2}
            fontSize={1}
            text={reason ? 'Dismiss' : 'Cancel the schedule'}
            onClick={cancel}
          />
        </Flex>
      </Stack>
      {isChanging && documentId && action && (
        <ScheduleDialog
          documentId={documentId}
          choices={[{ action, schedule }]}
          draftFault={draftFault}
          onClose={() => setChanging(false)}
        />
      )}
    </Card>
  );
}

/** What will come of a schedule, going by its document as it is now and by the schedules before it. */
function useOutlook(schedule: Waiting, type: string): Outlook | undefined {
  const { id, documentId, action } = schedule;
  const { draft, published, ready } = useEditState(documentId, type);
  const own = (useSchedules() ?? [])
    .filter(isWaiting)
    .filter((one) => one.documentId === documentId);
  const earlier = own.slice(0, own.map((one) => one.id).indexOf(id));
  if (!ready) return undefined;
  const then = standingAfter(earlier, { draft: Boolean(draft), published: Boolean(published) });

  const obstacle = obstacleTo(schedule, { draft, published });
  if (obstacle) return { text: obstacle, isWarning: true };
  if (!hasEffect(action, then)) {
    const text =
      action === 'publish'
        ? 'There is nothing new to publish. A change made before then goes out at that time.'
        : 'It is not due to be on the site then, so nothing will happen.';
    return { text, isWarning: true };
  }
  return { text: EFFECTS[action] };
}

function WaitingNotice(props: Props & { schedule: Waiting; type: string }): ReactElement {
  const { schedule, type, draftFault } = props;
  const outlook = useOutlook(schedule, type);
  const isFaulty = draftFault && schedule.action === 'publish' && !outlook?.isWarning;
  return <Notice {...props} outlook={isFaulty ? { text: draftFault, isWarning: true } : outlook} />;
}

/** The notice for a document that is there to be looked at. */
export function DocumentNotice({ schedule, ...rest }: Props & { type: string }): ReactElement {
  const draftFault = useDraftFault(schedule.documentId ?? '', rest.type);
  return isWaiting(schedule) ? (
    <WaitingNotice schedule={schedule} draftFault={draftFault} {...rest} />
  ) : (
    <Notice schedule={schedule} draftFault={draftFault} {...rest} />
  );
}
