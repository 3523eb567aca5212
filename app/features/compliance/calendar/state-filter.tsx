import type { ReactNode } from 'react';
import styled from 'styled-components';
import { STATES_BY_NAME } from '../../../../domain/compliance/states';
import type { Filters } from './filters';

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 15rem) auto;
  gap: 0.375rem;
  justify-content: start;

  label {
    grid-column: 1 / -1;
  }

  select,
  button {
    min-height: 2.8rem;
    padding-inline: 1.125rem;
    border: 1px solid var(--edge);
    border-radius: 2em;
    background: var(--card);
  }
`;

export function StateFilter({
  action,
  filters: { state, ...others },
}: {
  action: string;
  filters: Filters;
}): ReactNode {
  return (
    <Form action={`${action}#filings`}>
      <label htmlFor="state">State</label>
      <select id="state" name="state" defaultValue={state ?? ''}>
        <option value="">National rules only</option>
        {STATES_BY_NAME.map(([code, name]) => (
          <option key={code} value={code}>
            {name}
          </option>
        ))}
      </select>
      {Object.entries(others).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button>Show</button>
    </Form>
  );
}
