import type { ReactNode } from 'react';
import { Band, CardGrid } from '~/ui/band';
import { Lead, Note } from '~/ui/heading';
import { Masthead } from '~/ui/masthead';
import { ProjectCard } from '~/ui/project-card';
import { SampleTag } from '~/ui/sample-tag';
import type { ProjectsData } from './projects.server';

export function ProjectsPage({ wording, routeLink, projects }: ProjectsData): ReactNode {
  return (
    <>
      <Masthead eyebrow={wording.eyebrow} heading={wording.heading} text={wording.text} />
      <Band>
        <h2 className="visually-hidden">Case studies</h2>
        {!projects[0] && <Lead>There are no case studies yet.</Lead>}
        <CardGrid style={{ marginTop: 0 }}>
          {projects.map(({ slug, title, subtitle, sector, image, sample }) => (
            <li key={slug}>
              <ProjectCard
                image={image}
                title={title ?? ''}
                subTitle={subtitle}
                routeLink={routeLink}
                projectId={slug ?? ''}
              >
                <Note>
                  {sector} <SampleTag when={sample} />
                </Note>
              </ProjectCard>
            </li>
          ))}
        </CardGrid>
      </Band>
    </>
  );
}
