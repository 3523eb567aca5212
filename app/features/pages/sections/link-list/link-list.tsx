import type { ReactNode } from 'react';
import styled from 'styled-components';
import { CallLink } from '~/layout/call-link';
import { PLATE, useLogo } from '~/layout/logo';
import { SocialLinks } from '~/layout/social-links';
import { Band } from '~/ui/band';
import { ButtonLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Picture } from '~/ui/picture';
import { isComplete } from '~/ui/editor-link';
import type { SectionProps } from '../types';

const Screen = styled(Band)`
  ${PLATE}
  --band-space: 3rem;
  --column: 28rem;
  display: grid;
  align-content: center;
  min-height: 100vh;

  > div {
    display: grid;
    gap: 1.75rem;
    justify-items: center;
    text-align: center;
  }

  img {
    width: auto;
    height: 5rem;
    object-fit: contain;
  }

  h1,
  h2 {
    font-size: 1.875rem;
  }

  p {
    margin-top: 0.75rem;
  }
`;

const Links = styled.div`
  display: grid;
  gap: 0.75rem;
  width: 100%;
`;

export function LinkList({
  heading,
  text,
  callLabel,
  links,
  opensPage,
}: SectionProps<'linkList'>): ReactNode {
  const { logo, plate } = useLogo(true);
  return (
    <Screen dark data-plate={plate}>
      <Picture picture={logo} sizes="80px" eager decorative />
      <Heading as={opensPage ? 'h1' : 'h2'} heading={heading} text={text} />
      <Links>
        {links?.filter(isComplete).map(({ label, href }, index) => (
          <ButtonLink key={index} href={href} $outline={index > 0}>
            {label}
          </ButtonLink>
        ))}
        <CallLink label={callLabel} />
      </Links>
      <SocialLinks />
    </Screen>
  );
}
