import type { ReactNode } from 'react';
import styled from 'styled-components';
import { articlePath } from '../../../../../domain/addresses/paths';
import { readLanguage } from '../../../../../domain/languages';
import { showStoredDay } from '../../../../../domain/time/days';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Heading, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Framed, HALF_WIDTH } from '~/ui/picture';
import { ROW_LINK } from '~/ui/row-link';
import type { SectionProps } from '../types';

const Opening = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.5rem 2rem;
  align-items: end;
  justify-content: space-between;
`;

/** The newest has its picture, and the others are ruled off beside it. */
const Articles = styled.div`
  --ratio: 16 / 10;
  display: grid;
  gap: 1.5rem var(--gap);
  align-items: center;
  margin-top: clamp(2rem, 4vw, 3.25rem);

  li {
    position: relative;
    display: grid;
    gap: 0.5rem;
  }

  li + li {
    margin-top: 1.5rem;
    padding-top: 1.5rem;
    border-top: 1px solid var(--rule);

    h3 {
      font-size: 1.3125rem;
      line-height: 1.25;
    }
  }

  li:first-child h3 {
    font-size: clamp(1.625rem, 2.6vw, 2.125rem);
  }

  p {
    max-width: 35em;
    color: var(--muted);
  }

  h3 a {
    ${ROW_LINK}
  }

  ${DESKTOP} {
    --ratio: 5 / 4;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
  }
`;

export function LatestArticles({
  eyebrow,
  heading,
  text,
  allLabel,
  href,
  articles,
}: SectionProps<'latestArticles'>): ReactNode {
  const [newest] = articles;
  if (!href || !newest) return null;
  return (
    <Band>
      <Opening>
        <Heading eyebrow={eyebrow} heading={heading} text={text} />
        {allLabel && (
          <ArrowLink href={href}>
            {allLabel}
            <Icon name="arrow-right" />
          </ArrowLink>
        )}
      </Opening>
      <Articles>
        {newest.image && (
          // The title beside it is the same link, for a keyboard and a screen reader.
          <a href={articlePath(newest.slug ?? '')} tabIndex={-1} aria-hidden="true">
            <Framed picture={newest.image} sizes={HALF_WIDTH} decorative />
          </a>
        )}
        <ul>
          {articles.map(({ _id, title, subtitle, slug, publishedOn, lang }) => (
            <li key={_id}>
              {showStoredDay(publishedOn) && <Note>{showStoredDay(publishedOn)}</Note>}
              <h3 lang={readLanguage(lang)}>
                <a href={articlePath(slug ?? '')}>{title}</a>
              </h3>
              {subtitle && _id === newest._id && <p lang={readLanguage(lang)}>{subtitle}</p>}
            </li>
          ))}
        </ul>
      </Articles>
    </Band>
  );
}
