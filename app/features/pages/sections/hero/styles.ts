import styled from 'styled-components';
import { Column } from '~/ui/band';
import { DESKTOP, PHONE } from '~/ui/breakpoints';
import type { Styled } from '~/ui/styled';

export const Stage: Styled<'section'> = styled.section`
  /* The seeded headings break at the same words in the stand-in font, so that none moves. */
  --heading-width: calc(8.9 * var(--size-display));
  position: relative;
  display: grid;
  grid-template-rows: auto;
  align-content: end;
  min-height: min(100vh - var(--header-height) - 3.75rem, 46.25rem);
  padding-block: clamp(4.25rem, 100vh - 32rem, 12rem) 5rem;
  overflow: hidden;
  background: var(--forest);

  @supports (height: 1svh) {
    min-height: min(100svh - var(--header-height) - 3.75rem, 46.25rem);
  }

  video {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    object-fit: cover;
    transition: opacity 0.6s;

    /* Clear until its first frame plays: if autoplay is refused, the still picture simply stays. */
    &:not([data-started]) {
      opacity: 0;
    }
  }

  /* The scrim starts where the text does. At half strength, a heading is readable even on white. */
  &::after {
    content: '';
    position: absolute;
    grid-row-start: 1;
    inset: -8rem 0 0;
    background: linear-gradient(
      rgb(var(--night-rgb) / 0%),
      rgb(var(--night-rgb) / 58%) 9rem,
      rgb(var(--night-rgb) / 50%)
    );

    /* On a short screen the text stands higher, nearer the sun. */
    @media (max-height: 42em) {
      background: linear-gradient(
        rgb(var(--night-rgb) / 0%),
        rgb(var(--night-rgb) / 65%) 9rem,
        rgb(var(--night-rgb) / 60%)
      );
    }

    ${DESKTOP} {
      --end: calc(max(var(--gutter), 50% - var(--column) / 2) + var(--heading-width));
      grid-row-start: auto;
      background: linear-gradient(
        to right,
        rgb(var(--night-rgb) / 70%),
        rgb(var(--night-rgb) / 58%) calc(var(--end) - 12rem),
        rgb(var(--night-rgb) / 50%) calc(var(--end) - 1rem),
        rgb(var(--night-rgb) / 15%) calc(var(--end) + 8rem),
        rgb(var(--night-rgb) / 0%) calc(var(--end) + 16rem)
      );
    }
  }

  > div {
    position: relative;
    z-index: 1;
  }

  /* Its parts stand on the last, so on a slow line they would be pushed up as that arrives. */
  &:not(:has(> [data-screen-only])) {
    &::after,
    > div {
      visibility: hidden;
    }
  }

  ${DESKTOP} {
    align-content: center;
    padding-block: 9rem 5.5rem;
  }

  /* On a phone the contact bar offers the call, and the picture gets the room. */
  ${PHONE} {
    a[href^='tel:'] {
      display: none;
    }
  }
`;

/** Laid out as keen-slider would, so that nothing moves when it arrives. */
export const Track: Styled<'div'> = styled.div`
  display: flex;
  overflow: hidden;

  > div {
    display: grid;
    flex: 0 0 100%;
    align-content: end;
  }

  h1,
  h2 {
    max-width: var(--heading-width);
    font-size: var(--size-display);
    line-height: 1.02;
    letter-spacing: -0.03em;
  }

  p {
    max-width: 25em;
    margin-top: 1.2em;
    font-size: clamp(1.0625rem, 0.95rem + 0.48vw, 1.375rem);
    line-height: 1.5;
  }
`;

export const Controls: Styled<'div'> = styled(Column)`
  && {
    position: absolute;
    inset: 0.875rem 0 1.5rem;
  }

  display: flex;
  align-items: end;
  pointer-events: none;

  > * {
    pointer-events: auto;
  }

  > span {
    margin-left: auto;

    /* The foot of the picture can lie under the contact bar, and its top never does. */
    ${PHONE} {
      align-self: start;
      border-radius: 50%;
      background: rgb(var(--night-rgb) / 58%);

      && [role='tooltip'] {
        inset: calc(100% + 0.375rem) 0 auto auto;
      }
    }
  }

  > button {
    width: 2.75rem;
    height: 2.75rem;
    padding: 0;
    border: 0;
    background: none;

    &::before {
      content: '';
      display: block;
      width: 0.625rem;
      height: 0.625rem;
      margin: auto;
      border: 1px solid;
      border-radius: 1rem;
    }

    &[aria-current='true']::before {
      border: 0.3125rem solid var(--lime);
      scale: 1.2;
    }
  }
`;
