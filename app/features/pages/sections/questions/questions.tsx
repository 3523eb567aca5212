import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Sides } from '~/ui/band';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { RichText } from '~/ui/rich-text';
import type { SectionProps } from '../types';

const Question = styled.details`
  border-bottom: 1px solid var(--rule);

  &:first-child {
    border-top: 1px solid var(--ink);
  }

  summary {
    display: flex;
    gap: 1.5rem;
    align-items: center;
    justify-content: space-between;
    padding-block: 1.375rem;
    font: 420 clamp(1.125rem, 1.6vw, 1.375rem) / 1.3 var(--serif);

    &::-webkit-details-marker {
      display: none;
    }
  }

  svg {
    color: var(--accent);
    transition: rotate 0.2s;
  }

  &[open] svg {
    rotate: 45deg;
  }

  > div {
    margin-bottom: 1.5rem;
    font-size: 1.0625rem;
  }
`;

type QuestionsProps = Pick<SectionProps<'questions'>, 'eyebrow' | 'heading' | 'questions'>;

export function Questions({ eyebrow, heading, questions }: QuestionsProps): ReactNode {
  const asked = questions?.filter(({ question }) => question);
  if (!asked?.length) return null;
  return (
    <Band>
      <Sides>
        <Heading eyebrow={eyebrow} heading={heading} />
        <div>
          {asked.map(({ question, answer }, index) => (
            <Question key={index}>
              <summary>
                {question}
                <Icon name="plus" />
              </summary>
              <RichText value={answer} />
            </Question>
          ))}
        </div>
      </Sides>
    </Band>
  );
}
