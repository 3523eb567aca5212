import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { Button } from '~/ui/button';
import { Eyebrow } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { LinkPanel } from '~/ui/link-panel';
import { Masthead } from '~/ui/masthead';
import { SampleTag } from '~/ui/sample-tag';
import { WithAside } from '~/ui/with-aside';
import type { SearchData } from './search.server';

const SearchForm = styled.form`
  display: flex;
  gap: 0.625rem;
  width: min(100%, 42rem);

  input {
    flex: 1;
    width: 0;
    padding-inline: 1.375rem;
    border: 0;
    border-radius: 2em;
    background: var(--white);
    color: var(--forest);
  }

  button {
    flex: none;
  }
`;

const Offer = styled.p`
  margin-top: 0.5rem;
`;

const Result = styled.li`
  padding-block: 1.5rem;
  border-top: 1px solid var(--rule);

  &:first-child {
    margin-top: 1.5rem;
  }

  ${Eyebrow} {
    margin-bottom: 0.375rem;
  }

  h2 {
    font-size: var(--size-subheading);
    line-height: 1.2;
  }

  a:not(:hover) {
    text-decoration: none;
  }

  h2 + p {
    max-width: 42em;
    margin-top: 0.5rem;
    color: var(--muted);
  }

  small {
    display: block;
    margin-top: 0.375rem;
    color: var(--muted);
  }
`;

export function SearchPage({
  wording,
  typed,
  outcome,
  isUnfound,
  offers,
  results,
  suggestions,
}: SearchData): ReactNode {
  return (
    <>
      <Masthead eyebrow={wording.eyebrow} heading={wording.heading} text={wording.text}>
        <SearchForm role="search">
          <input type="search" name="q" aria-label="Search this site" defaultValue={typed} />
          <Button>
            <Icon name="search" />
            Search
          </Button>
        </SearchForm>
      </Masthead>
      <Band style={{ paddingTop: '3rem' }}>
        <WithAside>
          <div>
            <p role="status" data-unfound={isUnfound || undefined}>
              {outcome}
            </p>
            {offers.map(({ note, label, href }) => (
              <Offer key={href}>
                {note} <a href={href}>{label}</a>
              </Offer>
            ))}
            <ol>
              {results.map(({ path, kind, sample, title, excerpt, missing }) => (
                <Result key={path}>
                  <Eyebrow>
                    {kind} <SampleTag when={sample} />
                  </Eyebrow>
                  <h2>
                    <a href={path}>{title}</a>
                  </h2>
                  <p>{excerpt}</p>
                  {missing.length > 0 && <small>Not matched: {missing.join(', ')}</small>}
                </Result>
              ))}
            </ol>
          </div>
          <LinkPanel heading="Other ways in" links={suggestions} />
        </WithAside>
      </Band>
    </>
  );
}
