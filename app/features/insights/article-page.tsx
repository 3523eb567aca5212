import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../../domain/languages';
import type { Part } from '../../../domain/rich-text';
import { Band } from '~/ui/band';
import { Eyebrow, Note } from '~/ui/heading';
import { LinkPanel } from '~/ui/link-panel';
import { Masthead } from '~/ui/masthead';
import { Framed } from '~/ui/picture';
import { Pills } from '~/ui/pills';
import { RichText } from '~/ui/rich-text';
import { SampleTag } from '~/ui/sample-tag';
import { WithAside } from '~/ui/with-aside';
import type { ArticleData } from './article.server';

const Article = styled.article`
  > :is(nav, aside) {
    max-width: calc(36 * var(--size-lead));
  }

  > div ~ * {
    margin-top: 2.5rem;
  }
`;

const ContentsList = styled.nav`
  margin-bottom: 2.5rem;
  padding: 1.25rem 1.5rem 0.75rem;
  border-radius: var(--radius);
  background: var(--card);

  h2 {
    margin-bottom: 0.25rem;
    font-size: 1.25rem;
  }

  a {
    display: block;
    padding-block: 0.7rem;
    color: var(--accent);
    font-weight: 550;
    line-height: 1.35;
    text-decoration: none;

    &:hover {
      text-decoration: underline;
    }
  }

  [data-minor] a {
    margin-left: 0.25rem;
    padding-left: 1rem;
    border-left: 1px solid var(--rule);
    font-weight: 400;
  }
`;

const AboutAuthor = styled.aside`
  display: flex;
  gap: 1.25rem;
  align-items: start;
  padding-top: 2rem;
  border-top: 1px solid var(--rule);

  img {
    --ratio: 1;
    flex: none;
    width: 5rem;
    border-radius: 1rem;
  }

  h2 {
    font-size: 1.375rem;
  }

  p {
    margin-top: 0.375rem;
    color: var(--muted);
  }
`;

function Contents({ parts }: { parts: Part[] }): ReactNode {
  return (
    <ContentsList aria-labelledby="contents" data-screen-only>
      <h2 id="contents" lang={SITE_LANGUAGE}>
        In this article
      </h2>
      <ol>
        {parts.map(({ id, title, isMinor }) => (
          <li key={id} data-minor={isMinor ? '' : undefined}>
            <a href={`#${id}`}>{title}</a>
          </li>
        ))}
      </ol>
    </ContentsList>
  );
}

function Author({ person }: Pick<ArticleData['article'], 'person'>): ReactNode {
  if (!person?.name) return null;
  const { name, role, image, text, sample } = person;
  return (
    <AboutAuthor aria-label="About the author">
      <Framed picture={image} sizes="120px" ratio={1} decorative />
      <div>
        <h2>
          {name} <SampleTag when={sample} />
        </h2>
        {role && <Note>{role}</Note>}
        {text && <p>{text}</p>}
      </div>
    </AboutAuthor>
  );
}

export function ArticlePage({
  article,
  trail,
  lead,
  byline,
  parts,
  hasContents,
  tags,
  services,
  disclaimer,
}: ArticleData): ReactNode {
  const { title, image, body, person, sources } = article;
  return (
    <>
      <Masthead trail={trail} heading={title} text={lead} image={image} />
      <Band>
        <WithAside>
          <Article>
            <Eyebrow>{byline}</Eyebrow>
            {hasContents && <Contents parts={parts} />}
            <RichText value={body} parts={parts} />
            {tags[0] && (
              <Pills as="nav" aria-label="Tags" data-screen-only>
                {tags.map(({ label, href }) => (
                  <a key={href} href={href} rel="tag">
                    {label}
                  </a>
                ))}
              </Pills>
            )}
            <Author person={person} />
            <Note lang={SITE_LANGUAGE}>{disclaimer}</Note>
          </Article>
          <div lang={SITE_LANGUAGE}>
            <LinkPanel heading="Sources" links={sources} />
            <LinkPanel heading="How we can help" links={services} />
          </div>
        </WithAside>
      </Band>
    </>
  );
}
