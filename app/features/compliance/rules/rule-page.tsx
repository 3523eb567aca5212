import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, Sides } from '~/ui/band';
import { ButtonLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import type { RulePageData } from './rule-page.server';
import { FactList } from '../parts/fact-list';

const Cases = styled.div`
  display: grid;
  gap: 1.25rem;

  li {
    display: flex;
    gap: 0.75rem;
    margin-top: 0.375rem;
  }

  svg {
    margin-top: 0.2em;
    color: var(--accent);
  }
`;

export function RulePage({
  trail,
  facts,
  cases,
  caution,
  elsewhere,
  disclaimer,
  startHref,
}: RulePageData): ReactNode {
  return (
    <>
      <Masthead trail={trail} heading={facts.title} text={facts.summary}>
        <ButtonLink href={startHref}>
          Check whether it applies to you
          <Icon name="arrow-right" />
        </ButtonLink>
      </Masthead>
      <Band>
        <Sides>
          <Heading heading="At a glance" />
          <Cases>
            <Card>
              <FactList {...facts} />
            </Card>
            {elsewhere.map(({ text, label, href }) => (
              <p key={href}>
                {text} <a href={href}>{label}</a>.
              </p>
            ))}
          </Cases>
        </Sides>
      </Band>
      <Band>
        <Sides>
          <Heading heading="Who it applies to" text={caution} />
          <Cases>
            {cases.map(({ heading, conditions, note }, place) => (
              <Card key={place}>
                <h3>{heading}</h3>
                <ul>
                  {conditions.map((condition) => (
                    <li key={condition}>
                      <Icon name="check" />
                      {condition}
                    </li>
                  ))}
                </ul>
                {note && <p>{note}</p>}
              </Card>
            ))}
            <Note>{disclaimer}</Note>
          </Cases>
        </Sides>
      </Band>
    </>
  );
}
