import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Band } from '~/ui/band';
import { DESKTOP } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import type { Service } from './service.server';

const Layout = styled.div`
  display: grid;
  gap: 3rem var(--gap);
  align-items: start;

  ${DESKTOP} {
    grid-template-columns: 7fr 5fr;
  }
`;

const Tasks = styled.ol`
  margin-top: 2rem;

  li {
    display: grid;
    grid-template-columns: clamp(2.75rem, 5vw, 4rem) 1fr;
    align-items: baseline;
    padding-block: 1.375rem;
    border-top: 1px solid var(--rule);
  }

  span {
    color: var(--accent);
    font: 1.375rem var(--serif);
  }

  h3 {
    font-size: 1.375rem;
  }

  p {
    grid-column: 2;
    margin-top: 0.375rem;
    color: var(--muted);
  }
`;

const Checklist = styled.div`
  padding: clamp(1.5rem, 3vw, 2.5rem);
  border-radius: var(--radius);
  background: var(--contours), var(--band);

  h2 {
    margin-bottom: 1.25rem;
    font-size: 1.75rem;
  }

  li {
    display: flex;
    gap: 0.875rem;
    margin-top: 0.875rem;
  }

  svg {
    margin-top: 0.175em;
    color: var(--accent);
  }
`;

/** Our part of the work, beside the client's. */
export function Work({
  service: { whatWeDo, haveReady, wording },
}: {
  service: Service;
}): ReactNode {
  if (!whatWeDo?.length && !haveReady?.length) return null;
  return (
    <Band>
      <Layout>
        {Boolean(whatWeDo?.length) && (
          <div>
            {wording?.whatWeDo && <h2>{wording.whatWeDo}</h2>}
            <Tasks>
              {whatWeDo?.map(({ title, text }, index) => (
                <li key={index}>
                  <span aria-hidden="true">{String(index + 1).padStart(2, '0')}</span>
                  {title && <h3>{title}</h3>}
                  <p>{text}</p>
                </li>
              ))}
            </Tasks>
          </div>
        )}
        {Boolean(haveReady?.length) && (
          <Checklist data-tone="dark">
            {wording?.haveReady && <h2>{wording.haveReady}</h2>}
            <ul>
              {haveReady?.map((item, index) => (
                <li key={index}>
                  <Icon name="check" />
                  {item}
                </li>
              ))}
            </ul>
          </Checklist>
        )}
      </Layout>
    </Band>
  );
}
