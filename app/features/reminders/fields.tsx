/** The inputs for a site, a date and a person, which `read-choices.ts` reads back. */
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { STATES_BY_NAME } from '../../../domain/compliance/states';
import type { FieldErrors } from '../../../domain/forms/form';
import { UNNAMED_SITE } from '../../../domain/reminders/sites';
import { showDay } from '../../../domain/time/days';
import { readDay } from '../../../domain/time/typed-dates';
import { SENDER } from '~/features/forms/definition';
import { TABLET } from '~/ui/breakpoints';
import { Option, Options, Select } from '~/ui/choices';
import { Field, FieldRow } from '~/ui/field';
import { Fold } from '~/ui/fold';
import { anchorOf } from './parts';
import { OWN_KIND, type TypedContact, type TypedDate, type TypedSite } from './read-choices';
import type { KindView, Offer, RuleOffer } from './views';

interface Filled<Typed> {
  typed: Typed;
  errors?: FieldErrors;
}

const Pair = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.375rem 1.25rem;

  ${TABLET} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
`;

export function SiteFields({
  typed,
  errors,
  offer,
}: Filled<TypedSite> & { offer: Offer }): ReactNode {
  return (
    <Pair id={anchorOf('site')}>
      <Field
        name="site"
        label="Name of the site"
        optional
        placeholder={UNNAMED_SITE}
        autoComplete="off"
        defaultValue={typed.name}
        error={errors?.site}
      />
      {offer.hasStates && (
        <div id={anchorOf('state')}>
          <Select
            name="state"
            label="State"
            optional
            hint="Some states have filings of their own."
            defaultValue={typed.state}
            error={errors?.state}
          >
            <option value="">National rules only</option>
            {STATES_BY_NAME.map(([code, name]) => (
              <option key={code} value={code}>
                {name}
              </option>
            ))}
          </Select>
        </div>
      )}
    </Pair>
  );
}

const Filings = styled(FieldRow)`
  min-height: 0;

  label b {
    font-weight: 600;
  }

  label small {
    font-size: var(--size-small);
  }

  details {
    width: 100%;
  }

  summary {
    color: var(--accent);
    font-weight: 600;
  }
`;

function Tick({
  title,
  holds,
  ...box
}: Record<'name' | 'value' | 'title' | 'holds', string> & { defaultChecked: boolean }): ReactNode {
  return (
    <Option>
      <input type="checkbox" {...box} />
      <span>
        <b>{title}</b> {!title.endsWith(holds) && <small>{holds}</small>}
      </span>
    </Option>
  );
}

export function FilingFields({
  typed,
  errors,
  offer,
}: Filled<TypedSite> & { offer: Offer }): ReactNode {
  const id = useId();
  const isTicked = (offered: RuleOffer): boolean =>
    typed.rules.some((rule) => rule.id === offered.id);
  const topics = (
    <Options>
      {offer.topics.map(({ topic, ...words }) => (
        <Tick
          key={topic}
          name="topic"
          value={topic}
          defaultChecked={typed.topics.includes(topic)}
          {...words}
        />
      ))}
    </Options>
  );
  const ticks = (rules: RuleOffer[]): ReactNode => (
    <Options>
      {rules.map((rule) => (
        <Tick
          key={rule.id}
          name={rule.mayApply ? 'maybe' : 'rule'}
          value={rule.id}
          title={rule.mayApply ? `May apply: ${rule.title}` : rule.title}
          holds={rule.holds}
          defaultChecked={isTicked(rule)}
        />
      ))}
    </Options>
  );
  return (
    <Filings id={anchorOf('filings')} role="group" aria-label="Filings" aria-describedby={id}>
      <strong id={id}>{errors?.filings}</strong>
      {offer.rules[0] ? (
        <>
          {ticks(offer.rules)}
          <Fold open={typed.topics.length > 0}>
            <summary>Add whole topics</summary>
            {topics}
          </Fold>
        </>
      ) : (
        topics
      )}
      {offer.others[0] && (
        <Fold open={offer.others.some(isTicked)}>
          <summary>Pick filings one by one</summary>
          {ticks(offer.others)}
        </Fold>
      )}
    </Filings>
  );
}

const DatePair = styled(Pair)`
  &:not(:has(option[value='${OWN_KIND}']:checked, .own [aria-invalid])) .own {
    display: none;
  }

  .day small {
    color: var(--accent);
    font-weight: 600;
  }
`;

export function DateFields({
  typed,
  errors,
  kinds,
  row,
}: Filled<TypedDate> & { kinds: KindView[]; row: number }): ReactNode {
  const named = (field: string) => ({
    name: `${field}.${row}`,
    error: errors?.[`${field}.${row}`],
  });
  const day = readDay(typed.day);
  return (
    <DatePair id={anchorOf(`day.${row}`)}>
      <Select
        {...named('kind')}
        label="What is it for?"
        hint={kinds.find(({ key }) => key === typed.kind)?.hint}
        defaultValue={typed.kind}
        data-kind
      >
        {kinds[0] && <option value="">Choose one</option>}
        {kinds.map(({ key, title, hint }) => (
          <option key={key} value={key} data-hint={hint ?? undefined}>
            {title}
          </option>
        ))}
        <option value={OWN_KIND}>{kinds[0] ? 'Something else' : 'A date that I name'}</option>
      </Select>
      <Field
        {...named('label')}
        className="own"
        label="Name it"
        autoComplete="off"
        defaultValue={typed.label}
      />
      <Field
        {...named('day')}
        className="day"
        label="Date, day first"
        placeholder="DD/MM/YYYY"
        autoComplete="off"
        defaultValue={typed.day}
        hint={day && showDay(day)}
        data-day
      />
    </DatePair>
  );
}

export function EmailField({ typed, errors }: Filled<string | undefined>): ReactNode {
  const { name, input } = SENDER.email;
  return (
    <Field
      {...input}
      name={name}
      type="email"
      required
      defaultValue={typed}
      error={errors?.email}
    />
  );
}

const Consent = styled.div`
  > div {
    margin-top: 1rem;
  }

  &:not(:has(:checked)) > div {
    display: none;
  }
`;

export function ContactFields({
  typed,
  errors,
  consent,
}: Filled<TypedContact> & { consent: string }): ReactNode {
  return (
    <Consent>
      <Option>
        <input type="checkbox" name="contact" defaultChecked={typed.mayContact} />
        <span>
          {consent} <small>Optional. Your reminders are the same either way.</small>
        </span>
      </Option>
      <Pair>
        <Field
          {...SENDER.name.input}
          name="name"
          optional
          defaultValue={typed.name}
          error={errors?.name}
        />
        <Field
          {...SENDER.number.input}
          name="phone"
          optional
          defaultValue={typed.phone}
          error={errors?.phone}
        />
      </Pair>
    </Consent>
  );
}
