import { useState, type ReactNode } from 'react';
import styled from 'styled-components';
import { PHONE } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import { SmallButton } from './parts';

/** A wider screen has room for everything, and without a script nothing could unfold it. */
const WHERE_IT_FOLDS = `${PHONE} and (scripting: enabled)`;

/** Styles for what holds the folded parts. */
export const FOLDS = `
  ${WHERE_IT_FOLDS} {
    && [data-folded='true'] {
      display: none;
    }
  }
`;

const Toggle = styled(SmallButton)`
  display: none;
  gap: 0.25em;
  padding-inline: 0.8em 0.6em;

  &[aria-expanded='true'] svg {
    rotate: 180deg;
  }

  ${WHERE_IT_FOLDS} {
    display: inline-flex;
  }
`;

/** Keeps controls out of a phone's first screen. Give `isFolded` to each as `data-folded`. */
export function useFold(label: string, isInUse = false): { isFolded: boolean; toggle: ReactNode } {
  const [wasOpened, setOpened] = useState<boolean>();
  const isOpen = wasOpened ?? isInUse;
  const toggle = (
    <Toggle $outline type="button" aria-expanded={isOpen} onClick={() => setOpened(!isOpen)}>
      {label} <Icon name="chevron-down" />
    </Toggle>
  );
  return { isFolded: !isOpen, toggle };
}
