import type { ReactNode } from 'react';
import type { FullEntry, Sent } from '../../../server/records/enquiries';
import { When } from '../when';
import { LastTry } from './delivery';
import { Panel } from './parts';

type Words = Record<Exclude<Sent['state'], 'delivered'> | 'service', string>;

const NONE_SENT = 'None was sent.';

const OF_VISITOR: Words = {
  service: 'mail service',
  waiting: 'It has not gone yet.',
  stuck: 'It may not have arrived, and is not tried again.',
  held: NONE_SENT,
  dropped: NONE_SENT,
};

const OF_CRM: Words = {
  service: 'CRM',
  waiting: 'An update has not gone yet.',
  stuck: 'An update may not have arrived. An editor can send it again from the top of the inbox.',
  held: 'Nothing goes while this is spam.',
  dropped: 'An update was not sent.',
};

function Standing({ sent, words }: { sent: Sent; words: Words }): ReactNode {
  const { state, deliveredAt } = sent;
  if (state !== 'delivered') {
    return (
      <>
        <p>{words[state]}</p>
        <LastTry {...sent} service={words.service} />
      </>
    );
  }
  return (
    <p>
      Sent
      {deliveredAt && (
        <>
          {' '}
          on <When at={deliveredAt} />
        </>
      )}
      .
    </p>
  );
}

/** Whether the visitor was acknowledged, and whether the CRM has heard. */
export function Told({ entry: { told, kind, email, addedBy } }: { entry: FullEntry }): ReactNode {
  return (
    <>
      {kind === 'enquiry' && email && !addedBy && (
        <Panel>
          <h2>Acknowledgement</h2>
          {told.visitor ? <Standing sent={told.visitor} words={OF_VISITOR} /> : <p>{NONE_SENT}</p>}
        </Panel>
      )}
      {told.crm && (
        <Panel>
          <h2>CRM</h2>
          <Standing sent={told.crm} words={OF_CRM} />
        </Panel>
      )}
    </>
  );
}
