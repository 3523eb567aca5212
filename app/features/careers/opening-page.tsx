import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CAREER_PATH } from '../../../domain/careers';
import { Band, Sides } from '~/ui/band';
import { ButtonLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { RichText } from '~/ui/rich-text';
import { SampleTag } from '~/ui/sample-tag';
import { ApplicationForm, type SentBack } from './application-form';
import type { OpeningContent } from './opening.server';
import { listTerms } from './terms';

const Terms = styled.dl`
  div {
    padding-block: 0.875rem;
    border-top: 1px solid var(--rule);
  }

  dt {
    color: var(--muted);
    font-size: var(--size-small);
  }

  dd {
    font: 420 1.3125rem / 1.3 var(--serif);
  }
`;

export function OpeningPage({
  opening,
  sentBack,
}: {
  opening: OpeningContent;
  sentBack?: SentBack;
}): ReactNode {
  const { title, summary, description, closed, wording, careerTitle } = opening;
  const terms = listTerms(opening);
  return (
    <>
      <Masthead
        trail={[{ label: careerTitle, href: CAREER_PATH }]}
        heading={title}
        text={closed ? wording.closed || 'Applications have closed.' : summary}
      >
        {closed ? (
          <ButtonLink href={CAREER_PATH}>See current openings</ButtonLink>
        ) : (
          <ButtonLink as="a" href="#apply">
            Apply <Icon name="arrow-right" />
          </ButtonLink>
        )}
        <span style={{ alignSelf: 'center' }}>
          <SampleTag when={opening.sample} />
        </span>
      </Masthead>
      {(terms.length > 0 || description) && (
        <Band>
          <Sides>
            <Terms>
              {terms.map(([label, value]) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </Terms>
            <RichText value={description} />
          </Sides>
        </Band>
      )}
      {/* A form that was sent just too late still comes back, so that its text can be copied. */}
      {(!closed || sentBack) && (
        <Band id="apply" data-screen-only>
          <Sides>
            <Heading heading={wording.heading || 'Apply'} text={title} />
            <ApplicationForm key={opening.slug} opening={opening} sentBack={sentBack} />
          </Sides>
        </Band>
      )}
    </>
  );
}
