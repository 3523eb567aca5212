import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../../domain/languages';
import { Band, CardGrid } from '~/ui/band';
import { BlogCard } from '~/ui/blog-card';
import { DESKTOP } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
import { Fold } from '~/ui/fold';
import { Lead, Note } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { Masthead } from '~/ui/masthead';
import { Pills } from '~/ui/pills';
import type { InsightsData } from './list.server';

/** The first article leads, across the page. */
const Articles = styled(CardGrid)`
  && {
    margin-top: 0;
  }

  ${DESKTOP} {
    > :first-child {
      grid-column: 1 / -1;

      > div {
        grid-template: auto / 1fr 1fr;
        align-items: center;
      }

      img {
        height: 100%;
        border-radius: var(--radius) 0 0 var(--radius);
      }
    }
  }
`;

const Tags = styled(Pills)`
  margin: -1.5rem 0 2.5rem;

  summary {
    width: fit-content;
  }
`;

const Paging = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 2rem;
  align-items: center;
  justify-content: center;
  margin-top: 3rem;
`;

const linkTo = ({ label, href, isCurrent }: InsightsData['tags'][number]): ReactNode => (
  <a key={href} href={href} aria-current={isCurrent || undefined}>
    {label}
  </a>
);

export function InsightsPage({ opening, tags, cards, paging, feedHref }: InsightsData): ReactNode {
  const folded = tags.filter(({ isFolded }) => isFolded);
  return (
    <>
      <Masthead {...opening}>
        <ButtonLink $outline href={feedHref}>
          Follow by RSS
        </ButtonLink>
      </Masthead>
      <Band>
        {tags[0] && (
          <Tags as="nav" aria-label="Tags">
            {tags.filter(({ isFolded }) => !isFolded).map(linkTo)}
            {folded[0] && (
              <Fold>
                <summary>{folded.length} more tags</summary>
                {folded.map(linkTo)}
              </Fold>
            )}
          </Tags>
        )}
        <h2 className="visually-hidden">Articles</h2>
        {!cards[0] && <Lead>There are no articles yet.</Lead>}
        <Articles>
          {cards.map(({ date, lang, ...card }, place) => (
            <li key={card.href} lang={lang}>
              <BlogCard {...card} showHeader={place === 0}>
                {date && <Note lang={SITE_LANGUAGE}>{date}</Note>}
              </BlogCard>
            </li>
          ))}
        </Articles>
        {paging && (
          <Paging aria-label="Pages">
            {paging.newer && (
              <ButtonLink $outline href={paging.newer} rel="prev">
                <Icon name="arrow-left" />
                Newer
              </ButtonLink>
            )}
            <p role="status">{paging.position}</p>
            {paging.older && (
              <ButtonLink $outline href={paging.older} rel="next">
                Older
                <Icon name="arrow-right" />
              </ButtonLink>
            )}
          </Paging>
        )}
      </Band>
    </>
  );
}
