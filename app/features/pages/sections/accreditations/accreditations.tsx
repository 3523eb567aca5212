import type { ReactNode } from 'react';
import styled from 'styled-components';
import { isCurrent, lastDayOf } from '../../../../../domain/accreditations';
import { fileNote } from '../../../../../domain/addresses/files';
import { showStoredDay } from '../../../../../domain/time/days';
import { Band, Sides } from '~/ui/band';
import { TABLET } from '~/ui/breakpoints';
import { ArrowLink } from '~/ui/button';
import { Heading } from '~/ui/heading';
import { Icon, IconDisc } from '~/ui/icon';
import { Picture } from '~/ui/picture';
import { SampleTag } from '~/ui/sample-tag';
import type { SectionProps } from '../types';

/** Ruled twice, as a certificate is. */
const Certificate = styled.li`
  display: grid;
  gap: 1rem 1.5rem;
  padding: clamp(1.625rem, 3vw, 2.5rem);
  border: 1px solid var(--rule);
  border-radius: var(--radius);
  outline: 1px solid var(--rule);
  outline-offset: -0.5rem;
  background: var(--card);

  & + & {
    margin-top: 1.25rem;
  }

  img {
    width: 5rem;
    height: 5rem;
    padding: 0.25rem;
    border-radius: 0.5rem;
    background: var(--white);
    object-fit: contain;
  }

  > div {
    display: grid;
    gap: 0.5rem;
    justify-items: start;
  }

  p,
  dt {
    color: var(--muted);
  }

  strong {
    color: var(--accent);
    font-weight: 600;
  }

  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 0.75rem 2.5rem;
    width: 100%;
    margin-top: 0.75rem;
    padding-top: 1rem;
    border-top: 1px solid var(--rule);
  }

  dt {
    font-size: var(--size-small);
  }

  dd {
    font-weight: 600;
  }

  a {
    margin-bottom: -0.5rem;
  }

  ${TABLET} {
    grid-template-columns: auto 1fr;
  }
`;

type Props = SectionProps<'accreditations'>;

function Accreditation(held: NonNullable<Props['held']>[number]): ReactNode {
  const facts = Object.entries({
    Number: held.number,
    'Valid until': showStoredDay(lastDayOf(held.validUntil)),
  }).filter(([, value]) => value);
  return (
    <Certificate>
      {held.mark ? (
        <Picture picture={held.mark} sizes="80px" decorative />
      ) : (
        <IconDisc name="badge-check" />
      )}
      <div>
        <SampleTag when={held.sample} />
        <h3>{held.title}</h3>
        {held.issuer && <strong>{held.issuer}</strong>}
        {held.text && <p>{held.text}</p>}
        {facts.length > 0 && (
          <dl>
            {facts.map(([name, value]) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{value}</dd>
              </div>
            ))}
          </dl>
        )}
        {held.certificate && (
          <ArrowLink href={held.certificate}>
            <span>
              Certificate<span className="visually-hidden">: {held.title}</span>
              {` (${fileNote(held.stored, held.bytes)})`}
            </span>
            <Icon name="arrow-right" />
          </ArrowLink>
        )}
      </div>
    </Certificate>
  );
}

export function Accreditations({ eyebrow, heading, text, held }: Props): ReactNode {
  // No cached page outlives India's day, so this is asked again each midnight.
  const current = held?.filter(({ title, validUntil }) => title && isCurrent(validUntil)) ?? [];
  if (current.length === 0) return null;
  return (
    <Band>
      <Sides>
        <Heading eyebrow={eyebrow} heading={heading} text={text} />
        <ul>
          {current.map((one) => (
            <Accreditation key={one._id} {...one} />
          ))}
        </ul>
      </Sides>
    </Band>
  );
}
