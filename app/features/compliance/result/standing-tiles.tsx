import type { ReactNode } from 'react';
import styled from 'styled-components';
import { TABLET } from '~/ui/breakpoints';
import { Colours } from '../parts/colours';
import type { Link } from './finding-view.server';
import { LinkRun } from './link-run';
import type { Result } from './result.server';

const Tiles = styled.div`
  display: grid;
  gap: 0.75rem;
  margin-top: clamp(1.25rem, 3vw, 2.25rem);

  &:empty {
    display: none;
  }

  > div {
    padding: clamp(1rem, 2.2vw, 1.75rem);
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  h2 {
    margin-bottom: 0.375rem;
    font-size: clamp(1.625rem, 3vw, 2.5rem);

    small {
      display: block;
      margin-bottom: 0.375rem;
      color: var(--accent);
      font: 650 0.8125rem / 1.2 var(--sans);
      letter-spacing: 0.14em;
      text-transform: uppercase;
    }
  }

  p {
    color: var(--muted);
  }

  strong {
    display: block;
    margin-top: 0.5rem;
    padding-left: 0.75rem;
    border-left: 3px solid #f0b44c;
    font-weight: 600;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 1.25rem;
    margin-bottom: -0.625rem;

    a {
      display: block;
      color: var(--accent);
      font-weight: 600;
      line-height: 2.75rem;
    }
  }

  ${TABLET} {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: 1.25rem;
  }

  @media print {
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    margin-top: 0.5rem;

    > div {
      padding: 0.5rem 0.75rem;
      border-color: #888;
      border-radius: 0.5rem;
      font-size: inherit;
    }

    h2 {
      font-size: 15pt;
    }
  }
`;

function Links({ links }: { links: Link[] }): ReactNode {
  return (
    links[0] && (
      <ul data-screen-only>
        {links.map(({ label, href }) => (
          <li key={label}>
            <a href={href}>{label}</a>
          </li>
        ))}
      </ul>
    )
  );
}

/** The two things that a visitor came to learn. */
export function StandingTiles({ category, board }: Pick<Result, 'category' | 'board'>): ReactNode {
  return (
    <Tiles>
      {category && (
        <div>
          <h2>
            <small>Your category</small>{' '}
            {category.colours[0] ? <Colours colours={category.colours} /> : 'Not known yet'}
          </h2>
          <p>
            {category.trade && (
              <>
                <a href={category.trade.href}>{category.trade.label}</a>
                {category.trade.variant}.{' '}
              </>
            )}
            {[category.basis, ...category.notes].join(' ')}{' '}
            {category.signOff && `${category.signOff}.`}
            <LinkRun
              opening="No consent is needed if yours is really:"
              links={category.exemptKin}
              between=", or "
            />
          </p>
          {category.cautions.map((caution) => (
            <strong key={caution}>{caution}</strong>
          ))}
          <Links links={category.links} />
        </div>
      )}
      {board && (
        <div>
          <h2>
            <small>Your Board</small> {board.name}
          </h2>
          <p>
            {board.text} {board.signOff && `${board.signOff}.`}
          </p>
          <Links links={board.links} />
        </div>
      )}
    </Tiles>
  );
}
