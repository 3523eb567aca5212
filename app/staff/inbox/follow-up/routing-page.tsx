import type { ReactNode } from 'react';
import styled from 'styled-components';
import { Alert } from '~/ui/alert';
import { Select, type Choice } from '~/ui/choices';
import type { Route } from '../../../../server/records/enquiries';
import { Done, Panels } from '../../panel';
import { StaffForm } from '../../staff-form';
import { PageHead } from '../page-head';
import { Panel, SmallButton } from '../parts';
import { NOBODY, Pairs } from './inputs';

const Result = styled.div`
  margin-top: 1rem;
`;

export interface RoutingPageProps {
  routes: Route[];
  owners: Choice[];
}

export type RoutingAnswer = { done: string } | { problem: string };

export function RoutingPage(props: RoutingPageProps & { answer?: RoutingAnswer }): ReactNode {
  const { routes, owners, answer } = props;
  return (
    <>
      <PageHead>Owners by service</PageHead>
      <Panels>
        <p>
          A new lead about a service goes to the person chosen here, even if the service is renamed.
          Any other waits under Unassigned.
        </p>
        <Panel as="div">
          {routes.length === 0 ? (
            <p>No service is published, or the site&apos;s content cannot be read just now.</p>
          ) : (
            <StaffForm preventScrollReset>
              <Pairs>
                {routes.map(({ id, title, ownerId, isPublished }) => (
                  // The key puts a list back in step when its stored owner changes.
                  <div key={`${id} ${ownerId}`}>
                    <input type="hidden" name={`before ${id}`} value={ownerId ?? ''} />
                    <Select
                      name={`owner ${id}`}
                      label={isPublished ? title : `${title} (not published)`}
                      choices={[NOBODY, ...owners]}
                      defaultValue={ownerId ?? ''}
                    />
                  </div>
                ))}
              </Pairs>
              <SmallButton>Save</SmallButton>
              {answer && (
                <Result>
                  {'done' in answer ? <Done>{answer.done}</Done> : <Alert>{answer.problem}</Alert>}
                </Result>
              )}
            </StaffForm>
          )}
        </Panel>
      </Panels>
    </>
  );
}
