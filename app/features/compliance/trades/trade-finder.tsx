import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Button } from '~/ui/button';
import { answerBox } from '~/ui/choices';
import { Note } from '~/ui/heading';
import type { FinderData } from './finder-data';

const Form = styled.form`
  margin-top: 1.5rem;

  label {
    display: block;
    font-weight: 600;
  }

  > div {
    display: flex;
    gap: 0.625rem;
    margin-top: 0.75rem;
  }

  input {
    flex: 1;
    width: 0;
    padding-inline: 1rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--white);
    font-size: 1rem;
  }

  button {
    flex: none;
  }

  [role='status']:not(:empty) {
    margin-top: 1rem;
  }

  li a {
    ${answerBox}
    display: block;
    margin-top: 0.625rem;
    text-decoration: none;
  }

  b {
    color: var(--accent);
    font-weight: 600;
  }
`;

function Suggestion({ href, title, note }: FinderData['trades'][number]): ReactNode {
  return (
    <li>
      <a href={href} rel="nofollow">
        <b>{title}</b> <small>{note}</small>
      </a>
    </li>
  );
}

/** A search of the trades. `app/islands/checker.ts` fills the same list as the visitor types. */
export function TradeFinder({
  action,
  typed,
  hidden,
  message,
  trades,
  ...script
}: FinderData): ReactNode {
  return (
    <Form action={action} data-finder={script.suggestFrom}>
      <label htmlFor="trade-words">Your product or trade, in your own words</label>
      <Note id="trade-hint">Such as dyeing, hospital or atta chakki. Hindi works too.</Note>
      <div>
        <input
          id="trade-words"
          type="search"
          name="q"
          defaultValue={typed}
          autoComplete="off"
          aria-describedby="trade-hint"
        />
        <Button>Find</Button>
      </div>
      {hidden.map(([name, value]) => (
        <input key={name + value} type="hidden" name={name} value={value} />
      ))}
      <p role="status">{message}</p>
      <ul aria-label="Trades found">
        {trades.map((trade) => (
          <Suggestion key={trade.href} {...trade} />
        ))}
      </ul>
      <template>
        <Suggestion href={script.choiceHref} title="" note="" />
      </template>
    </Form>
  );
}
