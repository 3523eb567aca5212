import type { HTMLAttributes, ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from './icon';
import type { IconName } from './icon-sprite.server';

const Holder = styled.span`
  position: relative;
  display: inline-flex;

  > :first-child {
    display: grid;
    place-items: center;
    width: 2.75rem;
    height: 2.75rem;
    padding: 0;
    border: 1px solid var(--ring, var(--edge));
    border-radius: 50%;
    background: none;
    transition: background 0.2s;

    &:hover {
      background: var(--rule);
    }
  }

  [role='tooltip'] {
    position: absolute;
    z-index: 2;
    bottom: calc(100% + 0.375rem);
    left: 0;
    width: max-content;
    max-width: 250px;
    padding: 0.3rem 0.7rem;
    border-radius: 0.5rem;
    background: var(--ink);
    color: var(--on-fill);
    font-size: var(--size-small);
    visibility: hidden;
    transition: visibility 0s 100ms;
  }

  &[data-side$='end'] [role='tooltip'] {
    right: 0;
    left: auto;
  }

  &[data-side^='below'] [role='tooltip'] {
    top: calc(100% + 0.375rem);
    bottom: auto;
  }

  &:not([data-tooltip='hidden']):is(:hover, :has(:focus-visible)) [role='tooltip'] {
    visibility: visible;
    transition-delay: 200ms;
  }
`;

interface IconButtonProps extends HTMLAttributes<HTMLElement> {
  icon: IconName;
  label: string;
  /** Where the tooltip opens, so that it stays on the screen. */
  side?: 'above' | 'above-end' | 'below-end';
  /** Makes it a link. */
  href?: string;
}

/** An icon-only link or button. CSS shows its tooltip, and `app/islands/tooltips.ts` hides it. */
export function IconButton({ icon, label, side, href, ...holder }: IconButtonProps): ReactNode {
  const Control = href ? 'a' : 'button';
  return (
    <Holder data-tooltip="initial" data-side={side} {...holder}>
      <Control href={href} type={href ? undefined : 'button'} aria-label={label}>
        <Icon name={icon} />
      </Control>
      <span role="tooltip" aria-hidden="true">
        {label}
      </span>
    </Holder>
  );
}
