import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { IconName } from './icon-sprite.server';

/** Always decorative: the text beside it, or its control's label, carries the meaning. */
export function Icon({ name }: { name: IconName }): ReactNode {
  return (
    <svg className="icon" aria-hidden="true">
      <use href={`#icon-${name}`} />
    </svg>
  );
}

const Disc = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 3.375rem;
  height: 3.375rem;
  border-radius: 50%;
  background: var(--forest);
  color: var(--lime);
  font-size: 1.25rem;
`;

/** An icon that staff chose, lime on a forest disc. */
export function IconDisc({ name }: { name?: IconName | null }): ReactNode {
  return (
    <Disc>
      <Icon name={name ?? 'leaf'} />
    </Disc>
  );
}
