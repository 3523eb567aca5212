import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { isComplete } from '~/ui/editor-link';
import { Icon, IconDisc } from '~/ui/icon';
import { ROW_LINK } from '~/ui/row-link';
import type { SectionProps } from '../types';

const Strip = styled(Band)`
  --band-space: 0.5rem;

  li {
    position: relative;
    display: flex;
    gap: 1rem;
    align-items: center;
    padding-block: 1rem;
  }

  li + li {
    border-top: 1px solid var(--rule);
  }

  li > div {
    flex: 1;
  }

  li > svg {
    color: var(--accent);
  }

  a {
    font: 450 1.25rem / 1.3 var(--serif);
    ${ROW_LINK}
  }

  p {
    color: var(--muted);
    font-size: var(--size-small);
  }

  ${DESKTOP} {
    --band-space: 2rem;

    ul {
      display: grid;
      grid-auto-columns: 1fr;
      grid-auto-flow: column;
      gap: 2rem;
    }

    li {
      padding-block: 0.25rem;
    }

    li + li {
      padding-left: 2rem;
      border-top: 0;
      border-left: 1px solid var(--rule);
    }
  }
`;

export function Shortcuts({ shortcuts }: Pick<SectionProps<'hero'>, 'shortcuts'>): ReactNode {
  const complete = shortcuts?.filter(isComplete);
  if (!complete?.[0]) return null;
  return (
    <Strip>
      <ul>
        {complete.map(({ icon, label, text, href }, index) => (
          <li key={index}>
            <IconDisc name={icon} />
            <div>
              <a href={href}>{label}</a>
              {text && <p>{text}</p>}
            </div>
            <Icon name="arrow-right" />
          </li>
        ))}
      </ul>
    </Strip>
  );
}
