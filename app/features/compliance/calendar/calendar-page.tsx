import type { ReactNode } from 'react';
import styled from 'styled-components';
import { DaysLeft, DeadlineNotes } from '../parts/deadline';
import { Band, Sides } from '~/ui/band';
import { ArrowLink, ButtonLink } from '~/ui/button';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { Pills } from '~/ui/pills';
import type { CalendarData, ListedFiling } from './calendar.server';
import { StateFilter } from './state-filter';
import { YearPicture } from './year-picture';

const FilterBar = styled(Pills)`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 3rem;
  margin-bottom: 1.5rem;
`;

const DayRow = styled(Sides)`
  row-gap: 1rem;
  padding-block: 1.75rem;
  border-top: 1px solid var(--rule);

  &:first-of-type {
    margin-top: 3.5rem;
  }

  h2 {
    font-size: clamp(1.625rem, 3vw, 2.25rem);
  }

  li + li {
    margin-top: 1.25rem;
  }

  p {
    max-width: none;
  }

  h3 {
    display: inline;
    margin-right: 0.5rem;
    font: 600 var(--size-lead) / 1.6 var(--sans);
    letter-spacing: 0;

    a {
      text-decoration-color: var(--rule);
    }
  }
`;

function Filing(filing: ListedFiling): ReactNode {
  const {
    label,
    href,
    authority,
    provenance: { source, signOff },
  } = filing;
  return (
    <li>
      <h3>{href ? <a href={href}>{label}</a> : label}</h3> <DaysLeft {...filing} />
      <Note>
        <DeadlineNotes {...filing} /> {authority && `${authority}. `}
        {signOff.state !== 'signed' && `${signOff.words}. `}
        {source && (
          <a href={source.href} aria-label={`Source: ${source.label}`}>
            Source
          </a>
        )}
      </Note>
    </li>
  );
}

export function CalendarPage({
  wording,
  summary,
  filters,
  stateFilter,
  year,
  days,
  feed,
  checkerHref,
}: CalendarData): ReactNode {
  const { eyebrow, heading, text, disclaimer } = wording;
  return (
    <>
      <Masthead eyebrow={eyebrow} heading={heading} text={text}>
        <ButtonLink href={feed.subscribe} data-screen-only>
          <Icon name="calendar-check" />
          Subscribe in your calendar
        </ButtonLink>
        {checkerHref && (
          <ButtonLink $outline href={checkerHref} data-screen-only>
            Find out which are yours
          </ButtonLink>
        )}
      </Masthead>
      <Band style={{ paddingTop: '3rem' }}>
        <FilterBar id="filings" data-screen-only>
          {filters.map(({ title, options }) => (
            <nav key={title} aria-label={title}>
              <p>{title}</p>
              {options.map(({ label, href, current }) => (
                <a key={label} href={`${href}#filings`} aria-current={current || undefined}>
                  {label}
                </a>
              ))}
            </nav>
          ))}
          {stateFilter && <StateFilter {...stateFilter} />}
        </FilterBar>
        <p role="status">{summary}</p>
        {days[0] && <YearPicture {...year} />}
        <ol>
          {days.map(({ day, date, weekday, filings }) => (
            <DayRow as="li" key={day}>
              <div>
                <h2>
                  <time dateTime={day}>{date}</time>
                </h2>
                <Note>{weekday}</Note>
              </div>
              <ul>
                {filings.map((filing) => (
                  <Filing key={filing.id} {...filing} />
                ))}
              </ul>
            </DayRow>
          ))}
        </ol>
        <Note>{disclaimer}</Note>
      </Band>
      <Band data-screen-only>
        <Sides>
          <Heading heading="Keep the dates in your own calendar" />
          <div>
            <p>
              In Google Calendar or Outlook, add a calendar from this address. It follows every
              extension that we record, and asks for a reminder 30 days, 7 days and a day ahead.
            </p>
            <p style={{ marginBlock: '1rem', fontWeight: 600, userSelect: 'all' }}>{feed.url}</p>
            <ArrowLink href={feed.path} download="filing-calendar.ics">
              Or download the dates once
              <Icon name="arrow-right" />
            </ArrowLink>
          </div>
        </Sides>
      </Band>
    </>
  );
}
