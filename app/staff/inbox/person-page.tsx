import { Form } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PersonRecord, Withdrawn } from '../../../server/records/enquiries';
import type { Problem } from '../../../server/records/staff';
import { Done } from '../panel';
import { Alert } from '~/ui/alert';
import { Field } from '~/ui/field';
import { Icon } from '~/ui/icon';
import { MAX_CONTACT_LENGTH } from './filter';
import { PageHead } from './page-head';
import { Panel, SmallButton, Stack } from './parts';
import { PersonRecords } from './person-records';

const Narrow = styled(Stack)`
  max-width: 46rem;
`;

interface PersonPageProps {
  contact: string;
  records: PersonRecord[];
  outcome?: Withdrawn | Problem;
}

function Outcome({ outcome }: Required<Pick<PersonPageProps, 'outcome'>>): ReactNode {
  if ('problem' in outcome) return <Alert>{outcome.problem}</Alert>;
  const { erased, locked, stillLocked } = outcome;
  return (
    <Done>
      {erased} erased, {locked} locked{stillLocked > 0 && `, ${stillLocked} left locked`}. Now
      delete their mail from your mailboxes, and their record from any CRM.
    </Done>
  );
}

/** For when someone asks what the firm holds on them, or asks for it to be erased. */
export function PersonPage({ contact, records, outcome }: PersonPageProps): ReactNode {
  return (
    <Narrow>
      <PageHead>One person&apos;s data</PageHead>
      {outcome && <Outcome outcome={outcome} />}
      <Panel>
        <Form role="search">
          <Field
            key={contact}
            name="contact"
            label="Their e-mail address or phone number"
            hint="For several, put commas between them. Make sure that the request is really theirs."
            autoCapitalize="none"
            required
            maxLength={MAX_CONTACT_LENGTH}
            defaultValue={contact}
          />
          <SmallButton>
            <Icon name="search" /> Find their records
          </SmallButton>
        </Form>
      </Panel>
      {records.length > 0 ? (
        <PersonRecords key={contact} contact={contact} records={records} />
      ) : (
        contact && <p role="status">No record has that whole address or number.</p>
      )}
    </Narrow>
  );
}
