import type { ReactNode } from 'react';
import styled from 'styled-components';
import { SITE_LANGUAGE } from '../../domain/languages';
import { useSite } from '~/content/use-site';
import { Icon } from '~/ui/icon';
import { SampleTag } from '~/ui/sample-tag';
import { useWhatsAppHref } from './whatsapp';

const Details = styled.address`
  display: grid;
  justify-items: start;

  > a,
  > p {
    display: flex;
    gap: 0.75rem;
    padding-block: 0.625rem;
    text-decoration: none;
    white-space: pre-line;
  }

  > a:hover {
    text-decoration: underline;
  }

  svg {
    margin-top: 0.175em;
    color: var(--accent);
  }
`;

export function ContactDetails(): ReactNode {
  const { settings, phoneHref, gstin } = useSite();
  const whatsappHref = useWhatsAppHref();
  const { phone, email, address, sample } = settings;
  return (
    <Details lang={SITE_LANGUAGE}>
      {phoneHref && (
        <a href={phoneHref}>
          <Icon name="phone" />
          {phone}
        </a>
      )}
      {whatsappHref && (
        <a href={whatsappHref}>
          <Icon name="whatsapp" />
          Chat on WhatsApp
        </a>
      )}
      {email && (
        <a href={`mailto:${email}`}>
          <Icon name="mail" />
          {email}
        </a>
      )}
      {address && (
        <p>
          <Icon name="map-pin" />
          {address}
        </p>
      )}
      {gstin && (
        <p>
          <Icon name="file-text" />
          {`GSTIN ${gstin}`}
        </p>
      )}
      <SampleTag when={sample} />
    </Details>
  );
}
