import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { Group } from '../../../../domain/compliance/priorities';
import { Fold } from '~/ui/fold';
import { Note } from '~/ui/heading';
import { FindingCard } from './finding-card';
import { OnPaper } from './on-paper';
import type { Result } from './result.server';

const FOLDED: [Group, string][] = [
  ['coming', 'Not in force yet'],
  ['may-apply', 'May apply'],
  ['not-indicated', 'Not indicated by your answers'],
];

const Part = styled.section`
  --verdict: var(--edge);

  & + & {
    border-top: 1px solid var(--rule);
  }

  &[data-group='applies'] {
    --verdict: var(--leaf);
    padding-bottom: 1rem;
  }

  &[data-group='may-apply'] {
    --verdict: #c98a1b;
  }

  && summary h2 {
    display: inline;
    font-size: var(--size-subheading);
  }

  summary > b {
    margin-left: 0.375rem;
    padding: 0.1em 0.6em;
    border: 2px solid var(--verdict);
    border-radius: 1em;
    font-size: var(--size-small);
    vertical-align: 0.2em;
  }

  @media print {
    && summary h2 {
      font-size: 13pt;
    }

    details[open] + p {
      display: none;
    }
  }
`;

/** What certainly applies is in view. The rest is folded, and on paper is only named. */
export function FindingGroups({ groups }: Pick<Result, 'groups'>): ReactNode {
  return (
    <>
      <Part aria-labelledby="applies" data-group="applies">
        <h2 id="applies">Applies</h2>
        {groups.applies.map((finding) => (
          <FindingCard key={finding.id} {...finding} />
        ))}
        {!groups.applies[0] && <Note>Your answers so far make none of the rules certain.</Note>}
      </Part>
      {FOLDED.filter(([group]) => groups[group][0]).map(([group, title]) => (
        <Part key={group} aria-labelledby={group} data-group={group}>
          <Fold>
            <summary>
              <h2 id={group}>{title}</h2> <b>{groups[group].length}</b>
            </summary>
            {groups[group].map((finding) => (
              <FindingCard key={finding.id} {...finding} />
            ))}
          </Fold>
          <OnPaper>{groups[group].map((finding) => finding.title).join('; ')}.</OnPaper>
        </Part>
      ))}
    </>
  );
}
