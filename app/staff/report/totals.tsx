import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { counted, groupDigits } from '../../../domain/indian-format';
import { showRupees } from '../../../domain/leads/rupees';
import type { ReportFigures } from '../../../server/records/report';
import { Note } from '~/ui/heading';
import { INBOX_PATH } from '../inbox/labels';
import { Panel } from '../inbox/parts';
import { Tiles } from '../tiles';
import { showPage, showWait } from './words';

const Headline = styled(Panel)`
  --figure: clamp(1.875rem, 4vw, 3rem);
  background: var(--contours), var(--forest);
  print-color-adjust: exact;

  && dl div {
    flex-basis: 4rem;
  }

  dd {
    color: var(--accent);
  }
`;

type Props = { figures: ReportFigures };

const ifCounted = ({ countedDays }: ReportFigures, count: number): string =>
  countedDays.length > 0 ? groupDigits(count) : '–';

export function Totals({ figures, heading }: Props & { heading: string }): ReactNode {
  const { total, wonWithoutValue } = figures;
  return (
    <Headline data-tone="dark">
      <h2>{heading}</h2>
      <Tiles
        of={{
          Visits: ifCounted(figures, total.seen),
          Leads: groupDigits(total.leads),
          Won: groupDigits(total.won),
          'Rupees won': showRupees(total.rupees),
        }}
      />
      <Note>
        A lead counts on the day that it came, whenever it was won. Rupees are what the won leads
        were quoted. Spam and job applications are left out.
        {wonWithoutValue > 0 &&
          ` ${counted(wonWithoutValue, 'won lead has no value, so adds', 'won leads have no value, so add')} no rupees.`}
      </Note>
    </Headline>
  );
}

export function FirstContact({ figures: { firstContact, addedByStaff } }: Props): ReactNode {
  const { contacted, median, waiting, longestWait, untimed } = firstContact;
  const leftOut = [
    addedByStaff > 0 && `${counted(addedByStaff, 'lead')} that staff added`,
    untimed > 0 && `${counted(untimed, 'lead')} dealt with but with no time of contact`,
  ].filter(Boolean);
  return (
    <Panel>
      <h2>Time to first contact</h2>
      <Tiles
        of={{
          'Median wait': median === undefined ? '–' : showWait(median),
          Contacted: groupDigits(contacted),
          'Still waiting': groupDigits(waiting),
          ...(longestWait !== undefined && { 'Longest still waiting': showWait(longestWait) }),
        }}
      />
      <Note>
        A wait runs from a lead’s arrival until it was first marked Contacted or Won, nights and
        holidays included.{leftOut.length > 0 && ` Left out: ${leftOut.join(', and ')}.`}{' '}
        {waiting > 0 && <Link to={`${INBOX_PATH}?status=new&show=enquiry`}>See the new leads</Link>}
      </Note>
    </Panel>
  );
}

export function OnTheSite({ figures }: Props): ReactNode {
  const { view, call, whatsapp, check, unfound } = figures.counts;
  const pages = figures.mostTapped.map(
    ({ name, taps }) => `${showPage(name)} (${groupDigits(taps)})`,
  );
  return (
    <Panel>
      <h2>On the site</h2>
      <Tiles
        of={{
          'Page views': ifCounted(figures, view),
          'Call taps': ifCounted(figures, call),
          'WhatsApp taps': ifCounted(figures, whatsapp),
          'Checks finished': ifCounted(figures, check),
          'Searches with no result': ifCounted(figures, unfound),
        }}
      />
      {pages.length > 0 && <Note>Pages with the most taps: {pages.join(', ')}.</Note>}
      <Note>
        A visit is one arrival at the site, not one person. A tap may not have become a call.
        Signed-in staff and known robots are not counted.
      </Note>
    </Panel>
  );
}
