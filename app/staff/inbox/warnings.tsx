import { Link } from '@remix-run/react';
import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Icon } from '~/ui/icon';
import type { MailState } from '../../../server/records/enquiries';
import { StaffForm } from '../staff-form';
import { countOf, INBOX_PATH } from './labels';
import { SmallButton } from './parts';

const Box = styled.div`
  display: flex;
  gap: 0.75rem;
  padding: 0.875rem 1rem;
  border: 1px solid #b7791f;
  border-radius: 0.75rem;
  background: #fff7e3;
  line-height: 1.45;

  > svg {
    margin-top: 0.1em;
    color: #7a4b00;
  }

  strong {
    font-weight: 600;
  }

  form {
    margin-top: 0.625rem;
  }
`;

export function Warning({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Box role="status">
      <Icon name="circle-alert" />
      <div>
        <strong>{title}</strong> {children}
      </div>
    </Box>
  );
}

function whyNothingGoes({ transport, recipient }: MailState): [string, string] | undefined {
  if (transport === 'files') {
    return ['Mail is not set up.', 'Whoever runs the site must set MAIL_API_URL or SMTP_URL.'];
  }
  if ('address' in recipient) return undefined;
  return recipient.lack === 'placeholder'
    ? ['Mail has no recipient.', "An admin must put the firm's real e-mail address in Settings."]
    : ['Mail is paused.', 'Its recipient is in Settings, which cannot be read just now.'];
}

function WebhookWarnings({ webhook }: Required<Pick<MailState, 'webhook'>>): ReactNode {
  const { lastError, waiting, stuck, stuckBecause } = webhook;
  return (
    <>
      {lastError && (
        <Warning title="Leads are not reaching the CRM.">
          {lastError} {countOf(waiting, 'update is', 'updates are')} waiting, and the site keeps
          trying.
        </Warning>
      )}
      {stuck > 0 && (
        <Warning title={`${countOf(stuck, 'update', 'updates')} may not have reached the CRM.`}>
          {stuckBecause} The site has stopped trying.
          <StaffForm>
            <SmallButton $outline name="to" value="crm">
              Send to the CRM again
            </SmallButton>
          </StaffForm>
        </Warning>
      )}
    </>
  );
}

/** Says plainly when staff cannot count on their mailbox to tell them of an enquiry. */
export function MailWarnings({ mail }: { mail: MailState }): ReactNode {
  const [title, remedy] = whyNothingGoes(mail) ?? [];
  const unsent = <Link to={`${INBOX_PATH}?show=unsent`}>See what has not been mailed</Link>;
  return (
    <>
      {title ? (
        <Warning title={title}>
          Enquiries are safe here, and will be mailed once this is put right. {remedy}
        </Warning>
      ) : (
        mail.lastError && (
          <Warning title="Mail is failing.">
            {mail.lastError} {countOf(mail.waiting, 'enquiry is', 'enquiries are')} waiting, and the
            site keeps trying. {unsent}.
          </Warning>
        )
      )}
      {mail.stuck > 0 && (
        <Warning title={`${countOf(mail.stuck, 'enquiry was', 'enquiries were')} not delivered.`}>
          The site has stopped trying. {unsent}.
          <StaffForm>
            <SmallButton $outline>Send all again</SmallButton>
          </StaffForm>
        </Warning>
      )}
      {mail.webhook && <WebhookWarnings webhook={mail.webhook} />}
    </>
  );
}
