import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import type { ObligationFacts } from '../law/obligations.server';
import type { Provenance } from '../law/provenance';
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

type Rows = Record<string, ReactNode>;

/** Terms and their values. A row with no value is left out. */
export function Facts({ rows }: { rows: Rows }): ReactNode {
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

export function provenanceRows({ unconfirmed, source, researchedOn, signOff }: Provenance): Rows {
  return {
    'Not yet confirmed': unconfirmed,
    Source: source && <a href={source.href}>{source.label}</a>,
    'Researched on': researchedOn,
    'Sign-off': signOff.words,
  };
}

export function FactList({ deadlines, provenance, service, ...facts }: ObligationFacts): ReactNode {
  const rows = {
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
    'Only in': facts.where,
    Form: facts.form,
    Authority: facts.authority,
    Law: facts.law,
    'In force from': facts.inForceFrom,
    ...provenanceRows(provenance),
    'Our service': service && <a href={service.href}>{service.label}</a>,
  };
  return <Facts rows={rows} />;
}
