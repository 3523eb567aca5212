import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band, CardGrid, Sides } from '~/ui/band';
import { TABLET } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading } from '~/ui/heading';
import { Icon, IconDisc } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import type { StartData } from '../start.server';

const Points = styled(CardGrid)`
  && {
    margin-top: 0;
  }

  h3 {
    margin-top: 1rem;
  }
`;

const Topic = styled.div`
  display: grid;
  gap: 0.5rem 2rem;
  padding-block: 1.25rem;
  border-top: 1px solid var(--rule);

  a {
    display: block;
    padding-block: 0.6rem;
    text-decoration-color: var(--rule);

    &:hover {
      text-decoration-color: inherit;
    }
  }

  ${TABLET} {
    grid-template-columns: 9rem 1fr;
    align-items: baseline;
  }
`;

export function StartPage({ wording, startHref, topics }: StartData): ReactNode {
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
          <div>
            {topics.map(({ title, links }) => (
              <Topic key={title}>
                <h3>{title}</h3>
                <ul>
                  {links.map(({ label, href }) => (
                    <li key={href}>
                      <a href={href}>{label}</a>
                    </li>
                  ))}
                </ul>
              </Topic>
            ))}
          </div>
        </Sides>
      </Band>
    </>
  );
}
