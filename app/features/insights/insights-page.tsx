import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../../domain/languages';
import { Band, CardGrid } from '~/ui/band';
import { BlogCard } from '~/ui/blog-card';
import { DESKTOP } from '~/ui/breakpoints';
import { ButtonLink } from '~/ui/button';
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
`;

const Paging = styled.nav`
  display: flex;
  flex-wrap: wrap;
  gap: 1rem 2rem;
  align-items: center;
  justify-content: center;
  margin-top: 3rem;
`;

export function InsightsPage({ opening, tags, cards, paging, feedHref }: InsightsData): ReactNode {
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
            {tags.map(({ label, href, isCurrent }) => (
              <a key={href} href={href} aria-current={isCurrent || undefined}>
                {label}
              </a>
            ))}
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
