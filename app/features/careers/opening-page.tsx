import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CAREER_PATH } from '../../../domain/careers';
import { FormCard, type FormState } from '~/features/forms/form';
import { Band, Sides } from '~/ui/band';
import { Button, ButtonLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { RichText } from '~/ui/rich-text';
import { SampleTag } from '~/ui/sample-tag';
import { APPLICATION_FORM } from './form';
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
  sentBack?: FormState;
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
          <ButtonLink href="#apply">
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
            <FormCard
              aria-label="Application"
              definition={APPLICATION_FORM}
              action={opening.path}
              api={`/api/application/${encodeURIComponent(opening.slug)}`}
              receipt={`${opening.path}/sent`}
              notice={wording.privacyNotice}
              {...sentBack}
            >
              <Button type="submit">
                Send application
                <Icon name="arrow-right" />
              </Button>
            </FormCard>
          </Sides>
        </Band>
      )}
    </>
  );
}
