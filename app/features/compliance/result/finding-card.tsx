import { type ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import { Fold } from '~/ui/fold';
import type { Styled } from '~/ui/styled';
import { FactList } from '../parts/fact-list';
import type { FindingView } from './finding-view.server';
import { LinkRun } from './link-run';
import { OnPaper } from './on-paper';

export const Warning: Styled<'strong'> = styled.strong`
  display: block;
  margin-bottom: 0.75rem;
  color: #7a4a00;
  font-weight: 600;
`;

const Row = styled.article`
  border-top: 1px solid var(--rule);
  font-size: 0.9375rem;

  h3 {
    font: 600 1rem / 1.35 var(--sans);
    letter-spacing: 0;
  }

  summary {
    display: grid;
    gap: 0 2rem;
    line-height: 1.4;

    ${TABLET} {
      grid-template-columns: 1fr 1fr;
    }
  }

  details > div,
  > div {
    display: grid;
    gap: 0.75rem;
    padding-bottom: 1.25rem;
  }

  > h3 {
    padding-block: 0.75rem 0.375rem;
  }

  [data-reason] {
    padding-left: 0.875rem;
    border-left: 3px solid var(--verdict);
    color: var(--ink);
    font-weight: 500;
  }

  summary span,
  div > p {
    color: var(--muted);
  }

  @media print {
    font-size: inherit;
    break-inside: avoid;

    h3 {
      font-size: inherit;
    }

    summary {
      grid-template-columns: 1fr 1fr;
    }

    > p {
      margin: 0 0 0.15rem;
      font-size: 8pt;
    }
  }
`;

export function FindingCard(finding: FindingView): ReactNode {
  const { id, verdict, path, title, gist, summary, reasons, settledBy, either, warnings, caution } =
    finding;
  const why = (
    <>
      <p data-reason>
        {reasons.join(' ')}
        <LinkRun opening="It is one of these:" links={either} between=", or " />
        <LinkRun
          opening={either[0] ? 'Which one depends on:' : 'It depends on:'}
          links={settledBy}
          between=", "
        />
      </p>
      {warnings[0] && <Warning>{warnings.join(' ')}</Warning>}
    </>
  );
  return (
    <Row id={id} data-verdict={verdict}>
      {verdict === 'not-indicated' ? (
        <>
          <h3>
            <a href={path}>{title}</a>
          </h3>
          <div>
            {why}
            {caution && <p>{caution}</p>}
          </div>
        </>
      ) : (
        <Fold>
          <summary>
            <h3>{title}</h3> <span>{gist}</span>
          </summary>
          <div>
            {why}
            <p>
              {summary} {!either[0] && <a href={path}>More on this rule</a>}
            </p>
            <FactList {...finding} />
          </div>
        </Fold>
      )}
      {verdict === 'applies' && <OnPaper>{finding.law}</OnPaper>}
    </Row>
  );
}
