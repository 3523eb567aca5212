import type { ReactNode } from 'react';
import styled from 'styled-components';
import { servicePath } from '../../../../../domain/addresses/paths';
import { groupServices } from '~/content/group-services';
import { Band, Sides } from '~/ui/band';
import { Heading, Lead } from '~/ui/heading';
import { Icon, IconDisc } from '~/ui/icon';
import type { SectionProps } from '../types';

const Group = styled(Sides)`
  margin-top: clamp(2.5rem, 5vw, 4rem);
  padding-top: 2rem;
  border-top: 1px solid var(--ink);

  h3 {
    font-size: clamp(1.625rem, 2.6vw, 2.125rem);
  }

  ${Lead} {
    margin-top: 0.75rem;
    font-size: 1rem;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li:first-child {
    margin-top: -1.25rem;
  }

  a {
    display: grid;
    grid-template-columns: auto 1fr auto;
    gap: clamp(0.875rem, 2vw, 1.5rem);
    align-items: center;
    padding-block: 1.25rem;
    color: var(--muted);
    text-decoration: none;

    &:hover strong {
      text-decoration: underline;
      text-decoration-thickness: 1px;
    }
  }

  strong {
    display: block;
    margin-bottom: 0.2rem;
    color: var(--ink);
    font: 420 1.3125rem / 1.25 var(--serif);
  }
`;

export function ServiceList({
  eyebrow,
  heading,
  text,
  groups,
  services,
}: SectionProps<'serviceList'>): ReactNode {
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      {groupServices(groups, services).map(({ group, members }, index) => (
        <Group key={index}>
          <div>
            {group?.title && <h3>{group.title}</h3>}
            {group?.text && <Lead>{group.text}</Lead>}
          </div>
          <ul>
            {members.map(({ _id, title, subtitle, icon, slug }) => (
              <li key={_id}>
                <a href={servicePath(slug ?? '')}>
                  <IconDisc name={icon} />
                  <span>
                    <strong>{title}</strong> {subtitle}
                  </span>
                  <Icon name="arrow-right" />
                </a>
              </li>
            ))}
          </ul>
        </Group>
      ))}
    </Band>
  );
}
