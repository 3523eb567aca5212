import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { DESKTOP, TABLET } from '~/ui/breakpoints';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Picture } from '~/ui/picture';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const PORTRAIT = 4 / 5;

const List = styled.ul`
  display: grid;
  gap: 2.25rem 1.5rem;
  margin-top: clamp(2rem, 4vw, 3.25rem);

  li {
    display: grid;
    grid-template-columns: 7.5rem 1fr;
    gap: 0.75rem 1.25rem;
    align-content: start;
    align-items: center;
  }

  li > :first-child {
    width: 100%;
    aspect-ratio: ${PORTRAIT};
    border-radius: var(--radius);
    background: var(--rule);
    object-fit: cover;
  }

  li > span:first-child {
    display: grid;
    place-items: center;
    background: var(--contours), var(--forest);
    color: var(--lime);
    font-size: 2.5rem;
  }

  li > div {
    display: grid;
    gap: 0.375rem;
  }

  li > div p {
    color: var(--accent);
    font-weight: 600;
    line-height: 1.35;
  }

  li > p {
    grid-column: 1 / -1;
    max-width: 35em;
    color: var(--muted);
  }

  ${TABLET} {
    grid-template-columns: 1fr 1fr;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(var(--across), 1fr);
    row-gap: 3.5rem;

    &:not([data-few]) li {
      grid-template-columns: 1fr;
    }

    &:not([data-few]) li > div {
      margin-top: 0.5rem;
    }

    /* One or two would leave a row half empty, so their words stand beside them. */
    &[data-few] li {
      grid-template: 1fr 1fr / min(40%, 22rem) 1fr;
      column-gap: calc(var(--gap) / var(--across) / 1.5);
      align-items: end;

      > :first-child {
        grid-row: span 2;
        align-self: center;
      }

      > p {
        grid-column: 2;
        align-self: start;
      }
    }

    li:only-child h3 {
      font-size: 2.25rem;
    }
  }
`;

/** Four to a row, unless three leave fewer gaps. */
function across(count: number): number {
  if (count <= 4) return count;
  return count % 4 !== 0 && (count % 3 === 0 || count === 5) ? 3 : 4;
}

export function People({ eyebrow, heading, text, people }: SectionProps<'people'>): ReactNode {
  const named = people?.filter(({ name }) => name) ?? [];
  if (named.length === 0) return null;
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      <List data-few={named.length < 3 || undefined} style={{ '--across': across(named.length) }}>
        {named.map(({ _id, name, role, image, text: about, sample }) => {
          // A wide picture is cut to the frame, so it must come that much larger.
          const scale = image ? Math.max(1, image.width / image.height / PORTRAIT) : 1;
          const sizes = `(min-width: 64em) ${Math.ceil(400 * scale)}px, ${Math.ceil(120 * scale)}px`;
          return (
            <li key={_id}>
              {image ? (
                <Picture picture={image} sizes={sizes} ratio={PORTRAIT} />
              ) : (
                <span>
                  <Icon name="user-round" />
                </span>
              )}
              <div>
                <h3>{name}</h3>
                {role && <p>{role}</p>}
                <SampleTag when={sample} />
              </div>
              {about && <p>{about}</p>}
            </li>
          );
        })}
      </List>
    </Band>
  );
}
