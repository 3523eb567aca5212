import type { ReactNode } from 'react';
import styled from 'styled-components';
import { GuidanceStrip } from '~/features/compliance/calendar/guidance-strip';
import { useSite } from '~/content/use-site';
import { EnquiryBand } from '~/features/enquiry/enquiry-band';
import { ENQUIRY_ANCHOR } from '~/features/enquiry/form';
import { CallLink } from '~/layout/call-link';
import { Questions } from '~/features/pages/sections/questions/questions';
import { Sections } from '~/features/pages/sections/sections';
import { Band, Sides } from '~/ui/band';
import { EditorButton } from '~/ui/button';
import { Heading, Note } from '~/ui/heading';
import { Masthead } from '~/ui/masthead';
import { RichText } from '~/ui/rich-text';
import { Related } from './related';
import type { Service } from './service.server';
import { Work } from './work';

const Disclaimer = styled(Note)`
  margin-top: 2rem;
  padding-left: 1rem;
  border-left: 2px solid var(--rule);
`;

export function ServicePage({ service }: { service: Service }): ReactNode {
  const { enquiryWording } = useSite().settings;
  const { title, subtitle, image, whoNeedsIt, questions, wording } = service;
  return (
    <>
      <Masthead trail={service.trail} heading={title} text={subtitle} image={image}>
        <EditorButton link={{ label: enquiryWording?.heading, href: `#${ENQUIRY_ANCHOR}` }} />
        <CallLink label={wording?.callLabel} />
      </Masthead>
      <GuidanceStrip {...service.guidance} />
      {Boolean(whoNeedsIt?.length) && (
        <Band>
          <Sides>
            <Heading heading={wording?.whoNeedsIt} />
            <div>
              <RichText value={whoNeedsIt} />
              {wording?.disclaimer && <Disclaimer>{wording.disclaimer}</Disclaimer>}
            </div>
          </Sides>
        </Band>
      )}
      <Work service={service} />
      <Sections sections={service.sections} />
      <Questions heading={wording?.questions} questions={questions ?? undefined} />
      <Related service={service} />
      <EnquiryBand
        heading={enquiryWording?.heading}
        text={enquiryWording?.text}
        origin={{ service: title }}
        values={{ subject: title }}
      />
    </>
  );
}
