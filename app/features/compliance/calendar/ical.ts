import ical, {
  ICalAlarmType,
  ICalEventStatus,
  ICalEventTransparency,
  type ICalEventData,
} from 'ical-generator';
import { DAY, HOUR, SECOND } from '../../../../domain/time/clock';
import { addDays, showDay } from '../../../../domain/time/days';
import type { Dated, Filing } from '../../../../domain/compliance/filings';
import type { Provenance } from '../law/provenance';

export interface FeedObligation extends Dated {
  _updatedAt: string;
  law?: string | null;
  authority?: string | null;
  provenance: Pick<Provenance, 'source' | 'signOff'>;
  /** Set in a visitor's own calendar, when their answers left it open. */
  mayApply?: boolean;
}

const REMINDER_DAYS = [30, 7, 1];
/** An all-day event starts at midnight, which is no hour for a reminder. */
const REMINDER_HOUR = 9;

function describe({
  obligation,
  covers,
  statutory,
  due,
  extensionHref,
  confirmed,
}: Filing<FeedObligation>): string {
  const {
    law,
    authority,
    provenance: { source, signOff },
    mayApply,
  } = obligation;
  return [
    mayApply && 'Your answers did not settle whether this applies to you.',
    !confirmed && 'This date is not confirmed. Check it with the authority.',
    due !== statutory && `Extended from ${showDay(statutory)}. ${extensionHref ?? ''}`.trim(),
    covers && `Covers: ${covers}`,
    authority && `Authority: ${authority}`,
    law && `Law: ${law}`,
    source && `Source: ${source.href}`,
    signOff.state === 'none' && 'This rule has not been signed off by a practitioner.',
    signOff.state === 'lapsed' && `${signOff.words}.`,
  ]
    .filter(Boolean)
    .join('\n');
}

function eventOf(filing: Filing<FeedObligation>, url: string): ICalEventData {
  const { id, label, due, confirmed, obligation } = filing;
  const summary = `${obligation.mayApply ? 'May apply: ' : ''}${label}${confirmed ? '' : ' (date to be confirmed)'}`;
  const updated = new Date(obligation._updatedAt);
  return {
    // Without the site's address, so that a move to another domain doubles no one's events.
    id: `${id}@ermc-site`,
    // Calendars replace an imported event only when this has risen: minutes fit its 32 bits.
    sequence: Math.floor(updated.getTime() / 60_000),
    stamp: updated,
    allDay: true,
    start: new Date(due),
    end: new Date(addDays(due, 1)),
    summary,
    description: describe(filing),
    url,
    status:
      confirmed && !obligation.mayApply ? ICalEventStatus.CONFIRMED : ICalEventStatus.TENTATIVE,
    transparency: ICalEventTransparency.TRANSPARENT,
    alarms: REMINDER_DAYS.map((days) => ({
      type: ICalAlarmType.display,
      triggerBefore: (days * DAY - REMINDER_HOUR * HOUR) / SECOND,
      description: `${summary}: ${showDay(due)}`,
    })),
  };
}

/** One all-day event a filing, with no repeat rule, so that a single year's date can be extended. */
export function icalOf(
  filings: Filing<FeedObligation>[],
  { name, url }: { name: string; url: string },
): string {
  const calendar = ical({
    name,
    prodId: { company: 'ermc-site', product: 'filing-calendar' },
    ttl: DAY / SECOND,
    events: filings.map((filing) => eventOf(filing, url)),
  });
  // The format ends every line, the last one too.
  return `${calendar.toString()}\r\n`;
}
