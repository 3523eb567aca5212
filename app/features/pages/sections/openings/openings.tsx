import type { ReactNode } from 'react';
import styled from 'styled-components';
import { openingPath } from '../../../../../domain/careers';
import { summariseTerms } from '~/features/careers/terms';
import { Band, CardGrid } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading, Lead, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Pairs = styled(CardGrid)`
  ${DESKTOP} {
    grid-template-columns: 1fr 1fr;
  }
`;

export function Openings({
  eyebrow,
  heading,
  text,
  emptyText,
  openings,
}: SectionProps<'openings'>): ReactNode {
  return (
    <Band id="openings">
      <Heading eyebrow={eyebrow} heading={heading} text={openings.length > 0 ? text : null} />
      {openings.length === 0 ? (
        <Lead>{emptyText}</Lead>
      ) : (
        <Pairs>
          {openings.map((opening) => (
            <li key={opening._id}>
              <Card>
                <SampleTag when={opening.sample} />
                <h3>{opening.title}</h3>
                <p>{opening.summary}</p>
                <Note>{summariseTerms(opening)}</Note>
                <ArrowLink href={openingPath(opening.slug ?? '')}>
                  Read and apply<span className="visually-hidden">: {opening.title}</span>
                  <Icon name="arrow-right" />
                </ArrowLink>
              </Card>
            </li>
          ))}
        </Pairs>
      )}
    </Band>
  );
}
