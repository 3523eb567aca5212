import type { ReactNode } from 'react';
import { servicePath } from '../../../domain/addresses/paths';
import { Band, CardGrid } from '~/ui/band';
import { Heading } from '~/ui/heading';
import { ProjectCard } from '~/ui/project-card';
import type { Service } from './service.server';

export function Related({ service: { related, wording } }: { service: Service }): ReactNode {
  if (!related?.length) return null;
  return (
    <Band data-screen-only>
      <Heading heading={wording?.related} />
      <CardGrid>
        {related.map(
          ({ title, subtitle, image, slug }, index) =>
            title &&
            slug && (
              <li key={index}>
                <ProjectCard
                  image={image}
                  title={title}
                  subTitle={subtitle}
                  routeLink={servicePath(slug)}
                  isProject={false}
                />
              </li>
            ),
        )}
      </CardGrid>
    </Band>
  );
}
