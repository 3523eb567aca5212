import { useToast } from '@sanity/ui';
import { createContext, use, useEffect, useState, type ReactElement } from 'react';
import { auditTime, defer, retry, switchMap } from 'rxjs';
import { useClient, type LayoutProps } from 'sanity';
import {
  readSchedules,
  SCHEDULES_QUERY,
  type Schedule,
  type StoredSchedule,
} from '../../domain/schedule';
import { lastingToast, withdrawnToast } from '../connection/commands';
import { API_VERSION } from '../settings';
import { useOvertaking } from './overtaking';

const GATHER_MS = 100;
const RETRY_MS = 10_000;
const FAILED = 'A scheduled change was not made';

const Schedules = createContext<Schedule[] | undefined>(undefined);

/** Every schedule, soonest first, or nothing until they have been read. */
export const useSchedules = (): Schedule[] | undefined => use(Schedules);

/** Keeps one list for the whole Studio, and tells whoever has it open of a failure. */
export function WithSchedules(props: LayoutProps): ReactElement {
  const client = useClient({ apiVersion: API_VERSION });
  const toast = useToast();
  const [schedules, setSchedules] = useState<Schedule[]>();

  useEffect(() => {
    // Read again at every welcome, which `listenQuery` does not: a restart catches up unheard.
    const watching = defer(() =>
      client.listen(
        '*[_type == "scheduledChange"]',
        {},
        { events: ['welcome', 'mutation'], includeResult: false, visibility: 'query' },
      ),
    )
      .pipe(
        auditTime(GATHER_MS),
        switchMap(() =>
          client.observable.fetch<StoredSchedule[]>(
            SCHEDULES_QUERY,
            {},
            { perspective: 'published' },
          ),
        ),
        retry({ delay: RETRY_MS }),
      )
      .subscribe((stored) => setSchedules(readSchedules(stored)));
    return () => watching.unsubscribe();
  }, [client]);

  useOvertaking(schedules);

  const failures = schedules?.filter(({ failure }) => failure).length ?? 0;
  useEffect(() => {
    if (failures === 0) return;
    toast.push(lastingToast(FAILED, 'To see why, open Scheduled, under Content.'));
    return () => void toast.push(withdrawnToast(FAILED));
  }, [failures, toast]);

  return <Schedules value={schedules}>{props.renderDefault(props)}</Schedules>;
}
