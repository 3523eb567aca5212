import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import type { ObligationFacts } from '../obligations.server';
import { DaysLeft, DeadlineNotes } from './deadline';

const Table = styled.dl`
  display: grid;
  gap: 0 1rem;
  font-size: 0.9375rem;

  dt,
  small {
    color: var(--muted);
  }

  dd {
    margin-bottom: 0.625rem;
  }

  dd p + p {
    margin-top: 0.5rem;
  }

  small {
    display: block;
  }

  time {
    margin-right: 0.375em;
    font-weight: 650;
  }

  a {
    color: var(--accent);
  }

  ${TABLET} {
    grid-template-columns: 9rem 1fr;
  }

  @media print {
    grid-template-columns: 9rem 1fr;
    font-size: 9pt;

    dd {
      margin: 0;
    }

    a[href^='http']::after {
      content: ' ' attr(href);
    }
  }
`;

export function FactList({
  deadlines,
  source,
  service,
  signedOff,
  ...facts
}: ObligationFacts): ReactNode {
  const rows: Record<string, ReactNode> = {
    'Next due':
      deadlines[0] &&
      deadlines.map((deadline) => (
        <p key={deadline.label}>
          <time dateTime={deadline.day}>{deadline.date}</time> <DaysLeft {...deadline} />
          <small>
            {deadline.label}. <DeadlineNotes {...deadline} />
          </small>
        </p>
      )),
    When: facts.timing,
    Form: facts.form,
    Authority: facts.authority,
    Law: facts.law,
    'In force from': facts.inForceFrom,
    'Not yet confirmed': facts.unconfirmed,
    Source: source?.href && <a href={source.href}>{source.label ?? source.href}</a>,
    'Researched on': facts.researchedOn,
    'Sign-off': signedOff ? `Signed off by ${signedOff}` : 'Not yet signed off by a practitioner',
    'Our service': service && <a href={service.href}>{service.label}</a>,
  };
  return (
    <Table>
      {Object.entries(rows).map(
        ([term, value]) =>
          value && (
            <Fragment key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </Fragment>
          ),
      )}
    </Table>
  );
}
