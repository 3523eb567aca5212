import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Pills } from '~/ui/pills';

const Ways = styled(Pills)`
  margin-top: 2.5rem;

  h2 {
    margin-bottom: 0.25rem;
    font-size: var(--size-subheading);
  }
`;

interface OtherWaysProps {
  heading: string;
  links: { label: string; href: string }[];
}

export function OtherWays({ heading, links }: OtherWaysProps): ReactNode {
  return (
    <Ways>
      <h2>{heading}</h2>
      {links.map(({ label, href }) => (
        <a key={href} href={href} rel="nofollow">
          {label}
        </a>
      ))}
    </Ways>
  );
}
