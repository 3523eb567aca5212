import type { ReactNode } from 'react';
import styled from 'styled-components';
import { servicePath } from '../../../../../domain/addresses/paths';
import { ConnectDialog, ConnectNow } from '~/features/enquiry/dialog';
import { CallLink } from '~/layout/call-link';
import { Band, CardGrid } from '~/ui/band';
import { Actions, EditorButton } from '~/ui/button';
import { Card } from '~/ui/card';
import { Heading } from '~/ui/heading';
import { IconDisc } from '~/ui/icon';
import type { SectionProps } from '../types';

const Title = styled.h3`
  margin-top: clamp(0.5rem, 1.6vw, 1.5rem);
`;

export function ServiceCards({
  eyebrow,
  heading,
  cards,
  callLabel,
  button,
}: SectionProps<'serviceCards'>): ReactNode {
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} />
      <CardGrid>
        {cards?.map(
          ({ title, subtitle, cardTitle, cardSubtitle, icon, slug }, index) =>
            title &&
            slug && (
              <li key={index}>
                <Card>
                  <IconDisc name={icon} />
                  <Title>
                    <a href={servicePath(slug)}>{cardTitle || title}</a>
                  </Title>
                  <p>{cardSubtitle || subtitle}</p>
                  <ConnectNow title={title} slug={slug} />
                </Card>
              </li>
            ),
        )}
      </CardGrid>
      <Actions>
        <CallLink label={callLabel} />
        <EditorButton link={button} />
      </Actions>
      <ConnectDialog />
    </Band>
  );
}
