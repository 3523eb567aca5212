import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, CardGrid, Sides } from '~/ui/band';
import { ButtonLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading } from '~/ui/heading';
import { Icon, IconDisc } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { RuleLinks } from '../parts/rule-links';
import type { StartData } from './start.server';

const Points = styled(CardGrid)`
  && {
    margin-top: 0;
  }

  h3 {
    margin-top: 1rem;
  }
`;

export function StartPage({ wording, startHref, lists, topics }: StartData): ReactNode {
  const { eyebrow, heading, text, image, points, disclaimer } = wording;
  return (
    <>
      <Masthead eyebrow={eyebrow} heading={heading} text={text} image={image}>
        <ButtonLink href={startHref}>
          Start the check
          <Icon name="arrow-right" />
        </ButtonLink>
      </Masthead>
      {points?.[0] && (
        <Band>
          <h2 className="visually-hidden">Before you start</h2>
          <Points>
            {points.map(({ _key, icon, title, text }) => (
              <li key={_key}>
                <Card>
                  <IconDisc name={icon} />
                  <h3>{title}</h3>
                  <p>{text}</p>
                </Card>
              </li>
            ))}
          </Points>
        </Band>
      )}
      <Band>
        <Sides>
          <Heading heading="The rules that it covers" text={disclaimer} />
          <RuleLinks groups={[{ title: 'Look up', links: lists }, ...topics]} />
        </Sides>
      </Band>
    </>
  );
}
