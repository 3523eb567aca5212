import { Fragment, type ReactNode } from 'react';
import styled from 'styled-components';
import { dialLink } from '~/content/dial-link';
import { useSite } from '~/content/use-site';
import { Band, Sides } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon } from '~/ui/icon';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

/** The heading stands beside the offices, unless they fill rows of three. */
const Layout = styled(Sides)`
  ${DESKTOP} {
    row-gap: 3.25rem;

    &[data-wide] {
      grid-template-columns: 1fr;
    }
  }
`;

const List = styled.ul`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
  gap: 2.75rem 2.5rem;

  li {
    display: flex;
    flex-direction: column;
    gap: 0.75rem;
    align-items: start;
    padding-top: 1.5rem;
    border-top: 2px solid var(--accent);
  }

  h3 {
    font-size: clamp(1.625rem, 2.6vw, 2.125rem);
  }

  address {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.75rem;
    margin-top: 0.25rem;
    color: var(--muted);
    white-space: pre-line;

    svg {
      margin-top: 0.15em;
      color: var(--accent);
    }

    /* A finger's height, without parting the lines. */
    a {
      justify-self: start;
      margin-block: -0.625rem;
      padding-block: 0.625rem;
      color: var(--ink);
    }
  }

  ${ArrowLink} {
    margin-top: auto;
  }
`;

export function Offices({ eyebrow, heading, text }: SectionProps<'offices'>): ReactNode {
  const offices = useSite().settings.offices?.filter(({ title, address }) => title || address);
  if (!offices?.length) return null;
  return (
    <Band>
      <Layout data-wide={offices.length === 3 || offices.length > 4 || undefined}>
        <Heading eyebrow={eyebrow} heading={heading} text={text} />
        <List>
          {offices.map(({ title, address, phone, hours, href, sample }, index) => {
            const dial = dialLink(phone);
            const lines = [
              ['map-pin', address && <span>{address}</span>],
              ['phone', phone && (dial ? <a href={dial}>{phone}</a> : <span>{phone}</span>)],
              ['clock', hours && <span>{hours}</span>],
            ] as const;
            return (
              <li key={index}>
                {title && <h3>{title}</h3>}
                <SampleTag when={sample} />
                <address>
                  {lines.map(
                    ([icon, line]) =>
                      line && (
                        <Fragment key={icon}>
                          <Icon name={icon} />
                          {line}
                        </Fragment>
                      ),
                  )}
                </address>
                {href && (
                  <ArrowLink href={href}>
                    Directions{title && <span className="visually-hidden">: {title}</span>}
                    <Icon name="arrow-right" />
                  </ArrowLink>
                )}
              </li>
            );
          })}
        </List>
      </Layout>
    </Band>
  );
}
