import type { ReactNode } from 'react';
import { Band } from '~/ui/band';
import { Eyebrow, Note } from '~/ui/heading';
import { LinkPanel } from '~/ui/link-panel';
import { Masthead } from '~/ui/masthead';
import { RichText } from '~/ui/rich-text';
import { WithAside } from '~/ui/with-aside';
import type { ArticleData } from './insights.server';

export function ArticlePage({
  article,
  trail,
  byline,
  services,
  disclaimer,
}: ArticleData): ReactNode {
  const { title, subtitle, image, body, sources } = article;
  return (
    <>
      <Masthead trail={trail} heading={title} text={subtitle} image={image} />
      <Band>
        <WithAside>
          <article>
            <Eyebrow>{byline}</Eyebrow>
            <RichText value={body} />
            <Note style={{ marginTop: '2.5rem' }}>{disclaimer}</Note>
          </article>
          <div>
            <LinkPanel heading="Sources" links={sources} />
            <LinkPanel heading="How we can help" links={services} />
          </div>
        </WithAside>
      </Band>
    </>
  );
}
