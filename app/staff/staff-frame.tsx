import { NavLink } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { mayEdit } from '../../domain/roles';
import type { StaffMember } from '../../server/records/staff';
import { useSite } from '~/content/use-site';
import { Column } from '~/ui/band';
import { TABLET } from '~/ui/breakpoints';

const Bar = styled.header`
  background: var(--band);

  ${Column} {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 0 2rem;
    align-items: center;
  }

  a,
  button {
    display: flex;
    align-items: center;
    min-height: 3rem;
    padding: 0;
    border: 0;
    background: none;
    text-decoration: none;
  }

  :focus-visible {
    outline-offset: -3px;
  }

  nav {
    display: flex;
    grid-area: 2 / 1 / 3 / 3;
    gap: 0 clamp(0.75rem, 3.5vw, 1.75rem);
    flex-wrap: wrap;
    font-weight: 550;
  }

  nav a:hover,
  button:hover,
  [aria-current] {
    color: var(--accent);
  }

  [aria-current] {
    box-shadow: inset 0 -3px var(--accent);
  }

  ${TABLET} {
    ${Column} {
      grid-template-columns: auto 1fr auto;
    }

    a,
    button {
      min-height: 4rem;
    }

    nav {
      grid-area: 1 / 2;
    }
  }
`;

const Brand = styled.a`
  font: 500 1.25rem var(--serif);
`;

const Main = styled.main`
  padding-block: clamp(1.5rem, 4vw, 3rem) 4rem;

  && > * {
    --card: var(--white);
  }

  h1 {
    font-size: var(--size-heading);
  }

  h2 {
    font-size: var(--size-subheading);
  }
`;

/** What surrounds every page that needs a sign-in. */
export function StaffFrame(props: { member?: StaffMember; children: ReactNode }): ReactNode {
  const { member, children } = props;
  return (
    <>
      <Bar data-tone="dark" data-screen-only>
        <Column>
          <Brand href="/">{useSite().settings.brand || 'Website'}</Brand>
          <nav aria-label="Staff">
            {mayEdit(member) && <a href="/studio">Studio</a>}
            <NavLink to="/staff/inbox">Inbox</NavLink>
            <NavLink to="/staff/report">Report</NavLink>
            {member?.role === 'admin' && <NavLink to="/staff/people">People</NavLink>}
            <NavLink to="/staff/account">Account</NavLink>
          </nav>
          <form method="post" action="/staff/logout">
            <button>Sign out</button>
          </form>
        </Column>
      </Bar>
      <Main id="main" tabIndex={-1}>
        <Column>{children}</Column>
      </Main>
    </>
  );
}
