import { Form, Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { EARLIEST_DAY, PRESETS, type PeriodProblem } from '../../../domain/leads/period';
import { Alert } from '~/ui/alert';
import { PHONE } from '~/ui/breakpoints';
import { Field } from '~/ui/field';
import { Row, SmallButton } from '../inbox/parts';
import type { ReportData } from './report.server';

const Presets = styled(Row)`
  ${PHONE} {
    display: grid;
    grid-template-columns: 1fr 1fr;

    a {
      padding-inline: 0.25rem;
      font-size: var(--size-small);
    }
  }
`;

const OwnDates = styled.details`
  summary {
    width: fit-content;
    color: var(--accent);
    font-weight: 550;
    line-height: 2.75rem;
  }

  form {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.5rem;
    align-items: start;
    max-width: 32rem;

    > div {
      flex: 1 1 9rem;
    }

    button {
      min-height: 3rem;
      margin-top: 1.5rem;
    }
  }
`;

type Props = Pick<ReportData, 'period' | 'today'> & { refusal?: PeriodProblem };

export function PeriodForm({ period, today, refusal }: Props): ReactNode {
  return (
    <div data-screen-only>
      {refusal && <Alert key={refusal.problem}>{refusal.problem}</Alert>}
      <Presets as="nav" aria-label="Period">
        {Object.entries(PRESETS).map(([preset, { label }]) => (
          <SmallButton
            key={preset}
            as={Link}
            $outline
            to={`?period=${preset}`}
            aria-current={preset === period.preset}
          >
            {label}
          </SmallButton>
        ))}
      </Presets>
      <OwnDates open={!period.preset}>
        <summary>Choose your own dates</summary>
        {/* The key puts it back in step with the address after Back or a link. */}
        <Form key={`${period.from} ${period.to}`}>
          {(['from', 'to'] as const).map((name) => (
            <Field
              key={name}
              name={name}
              label={name === 'from' ? 'First day' : 'Last day'}
              type="date"
              required
              min={EARLIEST_DAY}
              max={name === 'from' ? today : undefined}
              defaultValue={period[name]}
              invalid={refusal?.field === name}
              hint={name === 'to' && 'Up to three years in all.'}
            />
          ))}
          <SmallButton>Show</SmallButton>
        </Form>
      </OwnDates>
    </div>
  );
}
