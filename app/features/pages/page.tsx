import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../../domain/languages';
import type { PageContent } from './page.server';
import { Masthead } from '~/ui/masthead';
import { Sections } from './sections/sections';
import type { Section } from './sections/types';

const SampleNotice = styled.p`
  padding: 0.5rem var(--gutter);
  background: var(--night);
  color: var(--lime);
  font-size: var(--size-small);
  text-align: center;
`;

function holdsHeading(section: Section | undefined): boolean {
  if (section?._type === 'hero') return Boolean(section.slides?.[0]?.heading);
  return (
    (section?._type === 'pageHeader' || section?._type === 'linkList') && Boolean(section.heading)
  );
}

/** A page has one h1: in its first section, or else in a band made from its title. */
export function Page({ page }: { page: PageContent }): ReactNode {
  const opened = holdsHeading(page.sections?.[0]);
  return (
    <>
      {page.sample && (
        <SampleNotice lang={SITE_LANGUAGE}>
          Sample page: what it says is an example, to be replaced.
        </SampleNotice>
      )}
      {!opened && <Masthead heading={page.title || page.slug} />}
      <Sections sections={page.sections} opensPage={opened} />
    </>
  );
}
