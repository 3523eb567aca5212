import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { Select } from '~/ui/choices';
import { Field } from '~/ui/field';
import { Panels } from '../../panel';
import { StaffForm } from '../../staff-form';
import { When } from '../../when';
import { OtherEntryLink } from '../other-entry';
import { PageHead } from '../page-head';
import { Panel, SmallButton } from '../parts';
import type { LeadField, NotAdded } from './add-lead.server';
import { Pairs, Suggesting } from './inputs';

/** 'Google Ads' is the name that the report gives to leads from an advert's link. */
const USUAL_SOURCES = [
  'Referral',
  'Existing client',
  'Google Ads',
  'IndiaMART',
  'Justdial',
  'Event',
];

const Known = styled.div`
  display: grid;
  gap: 0.75rem;
  justify-items: start;
  margin-bottom: 1rem;

  li + li {
    margin-top: 0.5rem;
  }
`;

interface AddLeadPageProps {
  services: string[];
  refusal?: NotAdded;
}

export function AddLeadPage({ services, refusal }: AddLeadPageProps): ReactNode {
  const field = (name: LeadField) => ({
    name,
    defaultValue: refusal?.typed[name],
    error: refusal?.errors?.[name],
  });
  const choices = services.map((title) => ({ value: title, label: title }));
  return (
    <>
      <PageHead>Add a lead</PageHead>
      <Panels>
        <Panel as="div">
          <StaffForm autoComplete="off">
            <Pairs>
              <Field {...field('name')} label="Name" required />
              <Field {...field('number')} label="Phone" type="tel" required />
              <Field
                {...field('email')}
                label="E-mail"
                inputMode="email"
                autoCapitalize="none"
                optional
              />
              <Field {...field('city')} label="City" optional />
            </Pairs>
            <Select
              {...field('service')}
              label="Service"
              optional
              choices={[{ value: '', label: 'None, or not known' }, ...choices]}
            />
            <Field {...field('message')} label="What they want" rows={3} optional />
            <Pairs>
              <Suggesting
                {...field('source')}
                label="How they heard of us"
                usual={USUAL_SOURCES}
                optional
              />
              <Field {...field('campaign')} label="Campaign or event" optional />
            </Pairs>
            {refusal && <Alert key={refusal.problem}>{refusal.problem}</Alert>}
            {refusal?.others && (
              <Known>
                <ul>
                  {refusal.others.map((other) => (
                    <li key={other.id}>
                      <OtherEntryLink other={other} /> <When at={other.receivedAt} dayOnly />
                    </li>
                  ))}
                </ul>
                <p>Open one to carry on with it, or add this as new work.</p>
              </Known>
            )}
            <SmallButton name="anyway" value={refusal?.warnedOf ?? ''}>
              {refusal?.others ? 'Add it as a new lead' : 'Add the lead'}
            </SmallButton>
          </StaffForm>
        </Panel>
      </Panels>
    </>
  );
}
