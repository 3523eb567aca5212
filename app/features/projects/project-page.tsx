import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { Eyebrow, Note } from '~/ui/heading';
import { LinkPanel } from '~/ui/link-panel';
import { Masthead } from '~/ui/masthead';
import { RichText } from '~/ui/rich-text';
import { SampleTag } from '~/ui/sample-tag';
import { WithAside } from '~/ui/with-aside';
import type { ProjectData } from './projects.server';

const Figures = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
  gap: 1.5rem;
  margin-bottom: clamp(2.5rem, 6vw, 5rem);

  li {
    padding-left: 1.5rem;
    border-left: 1px solid var(--rule);
  }

  b {
    display: block;
    color: var(--accent);
    font: 420 var(--size-heading) / 1.15 var(--serif);
    letter-spacing: -0.025em;
  }
`;

export function ProjectPage({ project, trail, services }: ProjectData): ReactNode {
  const { title, subtitle, sector, image, figures, body, sample } = project;
  return (
    <>
      <Masthead trail={trail} heading={title} text={subtitle} image={image}>
        {sample && (
          <Note>
            <SampleTag when /> An illustration of how such work runs. The client and the figures are
            not real.
          </Note>
        )}
      </Masthead>
      <Band>
        {figures?.[0] && (
          <Figures>
            {figures.map(({ _key, value, label }) => (
              <li key={_key}>
                <b>{value}</b> {label}
              </li>
            ))}
          </Figures>
        )}
        <WithAside>
          <article>
            {sector && <Eyebrow>{sector}</Eyebrow>}
            <RichText value={body} />
          </article>
          <LinkPanel heading="Services used" links={services} />
        </WithAside>
      </Band>
    </>
  );
}
