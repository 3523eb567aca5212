import type { ReactNode } from 'react';
import styled from 'styled-components';
import { StaffForm } from '../staff-form';
import { When } from '../when';
import { Note } from '~/ui/heading';
import type { Entry, OfficeMail } from '../../../server/records/enquiries';
import { mailLabel } from './labels';
import { Panel, SmallButton } from './parts';

const Answer = styled.samp`
  display: block;
  padding: 0.625rem 0.75rem;
  border-radius: 0.5rem;
  background: var(--paper);
  font-size: 0.8125rem;
  white-space: pre-wrap;
`;

function explain(mail: OfficeMail): ReactNode {
  switch (mail.state) {
    case 'delivered':
      return (
        mail.deliveredAt && (
          <>
            The mail service took it on <When at={mail.deliveredAt} />.
          </>
        )
      );
    case 'held':
      return 'Spam is not mailed. Give it another status, and it goes at once.';
    case 'stuck':
      return 'The site has stopped trying. Look in your mailbox first: it may have arrived.';
    case 'waiting':
      return mail.lastError ? (
        <>
          The next try is on <When at={mail.dueAt} />.
        </>
      ) : (
        'It goes as soon as mail can be sent.'
      );
  }
}

interface LastTryProps extends Pick<NonNullable<Entry['mail']>, 'lastError' | 'lastAnswer'> {
  service?: string;
}

export function LastTry({
  lastError,
  lastAnswer,
  service = 'mail service',
}: LastTryProps): ReactNode {
  return (
    <>
      {lastError && <Note>Last error: {lastError}</Note>}
      {lastAnswer && (
        <details>
          <summary>What the {service} said</summary>
          <Answer>{lastAnswer}</Answer>
        </details>
      )}
    </>
  );
}

/** Where the mail to the office stands, with its last error and a way to send it again. */
export function Delivery({ entry: { mail, status } }: { entry: Entry }): ReactNode {
  if (!mail) return null;
  const untried = mail.state === 'waiting' && !mail.lastError;
  return (
    <Panel>
      <h2>Mail to the office</h2>
      <p aria-live="polite">
        <strong>{mailLabel(mail)}.</strong> {explain(mail)}
      </p>
      <LastTry {...mail} />
      {status !== 'spam' && !untried && (
        <StaffForm preventScrollReset>
          <input type="hidden" name="deliveredAt" value={mail.deliveredAt ?? ''} />
          <SmallButton $outline name="send" value="again">
            Send again
          </SmallButton>
        </StaffForm>
      )}
    </Panel>
  );
}
