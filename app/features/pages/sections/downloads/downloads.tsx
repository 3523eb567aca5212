import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { ROW_LINK } from '~/ui/row-link';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

const Files = styled.ul`
  display: grid;
  column-gap: var(--gap);
  margin-top: clamp(2rem, 4vw, 3.25rem);

  li {
    position: relative;
    display: grid;
    grid-template-columns: auto 1fr;
    gap: clamp(1rem, 2vw, 1.5rem);
    align-items: start;
    padding-block: 1.75rem;
    border-top: 1px solid var(--rule);
  }

  li > div {
    display: grid;
    gap: 0.375rem;
    color: var(--muted);
  }

  h3 {
    color: var(--ink);
    font-size: 1.3125rem;
    line-height: 1.25;
  }

  a {
    ${ROW_LINK}
  }

  ${Note} {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 0.75rem;
    align-items: center;
    color: var(--accent);
    font-weight: 600;
  }

  ${DESKTOP} {
    grid-template-columns: repeat(auto-fit, minmax(40%, 1fr));
  }
`;

/** A sheet of paper with its corner turned down. */
const Sheet = styled.span`
  display: grid;
  place-items: center;
  width: 3.25em;
  height: 4.125em;
  padding-top: 0.5em;
  border-radius: 0.5em;
  color: var(--lime);
  clip-path: polygon(0 0, calc(100% - 1.06em) 0, 100% 1.06em, 100% 100%, 0 100%);
  background: linear-gradient(var(--lime) 0 0) top right / 1.06em 1.06em no-repeat var(--forest);
`;

export function Downloads({ eyebrow, heading, text, files }: SectionProps<'downloads'>): ReactNode {
  const ready = files?.filter(({ title, href }) => title && href) ?? [];
  if (ready.length === 0) return null;
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      <Files>
        {ready.map(({ _id, title, subtitle, href, fileNote, sample }) => (
          <li key={_id}>
            <Sheet>
              <Icon name="download" />
            </Sheet>
            <div>
              <h3>
                <a href={href ?? undefined}>
                  {title}
                  <span className="visually-hidden">{` (${fileNote})`}</span>
                </a>
              </h3>
              {subtitle && <p>{subtitle}</p>}
              <Note>
                <span aria-hidden="true">{fileNote}</span> <SampleTag when={sample} />
              </Note>
            </div>
          </li>
        ))}
      </Files>
    </Band>
  );
}
