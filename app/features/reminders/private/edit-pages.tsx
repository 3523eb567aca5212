import type { ReactNode } from 'react';
import { Button, ButtonLink } from '~/ui/button';
import { Fold } from '~/ui/fold';
import { Note } from '~/ui/heading';
import { Masthead } from '~/ui/masthead';
import { myPath } from '../addresses';
import { DateFields, FilingFields, SiteFields } from '../fields';
import { Buttons, Panel, PostForm, Sheet, Stack } from '../parts';
import type { DateData, SiteData } from './edit.server';

interface EditPageProps {
  page: DateData | SiteData;
  noun: string;
  /** What goes with it when it is removed. */
  loss: string;
  children: ReactNode;
}

function EditPage({ page, noun, loss, children }: EditPageProps): ReactNode {
  const { heading, text, myKey, seed, refusal, canRemove } = page;
  return (
    <>
      <Masthead {...{ heading, text }} trail={[{ label: 'Your reminders', href: myPath(myKey) }]} />
      <Sheet>
        <Stack>
          <PostForm refusal={refusal}>
            <input type="hidden" name="seed" value={seed} />
            <Panel>
              {children}
              <Buttons>
                <Button>Save the {noun}</Button>
                <ButtonLink $outline href={myPath(myKey)}>
                  Cancel
                </ButtonLink>
              </Buttons>
            </Panel>
          </PostForm>
          {canRemove && (
            <Fold>
              <summary>
                <b>Remove this {noun}</b>
              </summary>
              <PostForm>
                <Stack>
                  <Note>{loss} This cannot be undone.</Note>
                  <Buttons>
                    <Button $outline name="do" value="remove">
                      Yes, remove the {noun}
                    </Button>
                  </Buttons>
                </Stack>
              </PostForm>
            </Fold>
          )}
        </Stack>
      </Sheet>
    </>
  );
}

export function SitePage(page: SiteData): ReactNode {
  const filled = { typed: page.typed, errors: page.refusal?.errors, offer: page.offer };
  return (
    <EditPage page={page} noun="site" loss="Its dates and reminders go with it.">
      <SiteFields {...filled} />
      <h2>Its filings</h2>
      <FilingFields {...filled} />
    </EditPage>
  );
}

export function DatePage(page: DateData): ReactNode {
  return (
    <EditPage page={page} noun="date" loss="You will not be reminded of it again.">
      <DateFields typed={page.typed} errors={page.refusal?.errors} kinds={page.kinds} row={0} />
    </EditPage>
  );
}
