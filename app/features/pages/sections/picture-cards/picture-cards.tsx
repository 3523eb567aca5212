import type { ReactNode } from 'react';
import { Band, CardGrid } from '~/ui/band';
import { BlogCard } from '~/ui/blog-card';
import { Heading } from '~/ui/heading';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

export function PictureCards({
  eyebrow,
  heading,
  text,
  cards,
}: SectionProps<'pictureCards'>): ReactNode {
  if (!cards?.some(({ title }) => title)) return null;
  return (
    <Band>
      <Heading eyebrow={eyebrow} heading={heading} text={text} />
      <CardGrid>
        {cards.map(
          ({ title, subtitle, image, href, fileNote, sample }, index) =>
            title && (
              <li key={index}>
                <BlogCard
                  image={image}
                  title={fileNote ? `${title} (${fileNote})` : title}
                  subTitle={subtitle ?? ''}
                  href={href ?? null}
                >
                  <SampleTag when={sample} />
                </BlogCard>
              </li>
            ),
        )}
      </CardGrid>
    </Band>
  );
}
