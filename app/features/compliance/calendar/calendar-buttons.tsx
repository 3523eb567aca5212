import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Button, ButtonLink } from '~/ui/button';
import { TABLET } from '~/ui/breakpoints';
import { Fold } from '~/ui/fold';
import { Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';

const Buttons = styled.ul`
  display: grid;
  gap: 0.75rem;

  li {
    display: grid;
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
  }
`;

const Address = styled.div`
  margin-block: 1.5rem;

  > div {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem;
    align-items: center;
    margin-top: 0.5rem;
  }

  code {
    flex: 1 1 100%;
    padding: 0.75rem 1rem;
    border: 1px solid var(--rule);
    border-radius: 0.75rem;
    background: var(--card);
    font: 600 var(--size-small) / 1.5 var(--sans);
    overflow-wrap: anywhere;
    user-select: all;
  }
`;

const Help = styled(Fold)`
  border-top: 1px solid var(--rule);

  summary {
    font-weight: 600;
  }

  ol {
    padding-left: 1.5rem;
    list-style: decimal;
  }

  p,
  li {
    margin-bottom: 0.75rem;
  }
`;

export interface CalendarButtonsProps {
  /** The feed's absolute address. */
  url: string;
  /** What Outlook offers to call the calendar. The others read the name in the feed. */
  name: string;
  /** The name of the downloaded file. */
  download: string;
}

/** Where each calendar takes a subscription. Unencoded, a feed would lose its query at the first `&`. */
export function subscribeLinks(url: string, name: string): { label: string; href: string }[] {
  const webcal = url.replace(/^https?:/, 'webcal:');
  // Outlook is known to show a `+` for a space, so not URLSearchParams.
  const outlook = (host: string): string =>
    `https://${host}/calendar/0/addfromweb?url=${encodeURIComponent(url)}&name=${encodeURIComponent(name)}`;
  return [
    {
      label: 'Google Calendar',
      // Google takes an https address here for the name of an account, and refuses it.
      href: `https://calendar.google.com/calendar/u/0/r?cid=${encodeURIComponent(webcal)}`,
    },
    { label: 'iPhone, iPad or Mac', href: webcal },
    { label: 'Outlook for work', href: outlook('outlook.office.com') },
    { label: 'Outlook.com', href: outlook('outlook.live.com') },
  ];
}

/** Every way to get a feed into a calendar. The feed may be private, so no link names this page. */
export function CalendarButtons({ url, name, download }: CalendarButtonsProps): ReactNode {
  const { pathname, search } = new URL(url);
  return (
    <div>
      <Buttons aria-label="Subscribe in">
        {subscribeLinks(url, name).map(({ label, href }) => (
          <li key={label}>
            <ButtonLink href={href} rel="noreferrer nofollow">
              <Icon name="calendar-check" />
              {label}
            </ButtonLink>
          </li>
        ))}
      </Buttons>
      <Address>
        <Note>
          Any other calendar can subscribe to this address. A downloaded file holds the dates as
          they stand today, and does not follow changes.
        </Note>
        <div>
          <code>{url}</code>
          <ButtonLink $outline href={pathname + search} download={download} rel="noreferrer">
            <Icon name="download" />
            Download the file
          </ButtonLink>
          <Button type="button" $outline data-copy data-needs-script>
            Copy the address
          </Button>
          <span aria-live="polite" />
        </div>
      </Address>
      <Help>
        <summary>On an Android phone</summary>
        <p>
          The quickest way is to download the file and open it with your calendar app. To follow
          changes as well, subscribe on Google Calendar&rsquo;s website: its app cannot add a
          calendar by address. If the Google Calendar button opens the app, or adds nothing:
        </p>
        <ol>
          <li>Copy the address above.</li>
          <li>
            Open calendar.google.com on a computer, or in Chrome with &lsquo;Desktop site&rsquo;
            ticked in its menu.
          </li>
          <li>
            Beside &lsquo;Other calendars&rsquo;, choose + and &lsquo;From URL&rsquo;, and paste it.
          </li>
          <li>In the app&rsquo;s Settings, tap the new calendar and switch on Sync.</li>
        </ol>
      </Help>
      <Help>
        <summary>If no alert comes, or a date is slow to change</summary>
        <p>
          Each date carries alerts, but your calendar decides whether to use them. Google Calendar
          and Outlook may ignore those of a subscription: in Google Calendar, set notifications in
          that calendar&rsquo;s settings. On an iPhone or Mac, see that alerts are not removed when
          you subscribe.
        </p>
        <p>A calendar looks for changes in its own time, which can be a day or more.</p>
      </Help>
    </div>
  );
}
