import { useLocation } from '@remix-run/react';
import { useId, type ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Form } from '~/features/forms/form';
import { ArrowLink, Button } from '~/ui/button';
import { Icon } from '~/ui/icon';
import { DIALOG_FORM, ENQUIRY_PATH } from './form';

const Box = styled.dialog`
  --padding: clamp(1.125rem, 5vw, 1.5rem);
  /* It gives way to a toast, which would otherwise lie on its buttons. */
  bottom: var(--toast-room, 0px);
  width: 350px;
  max-width: 80vw;
  max-height: calc(100% - var(--toast-room, 0px) - 1rem);
  padding: var(--padding) var(--padding) 0;
  border: 1px solid transparent;
  border-radius: var(--radius);
  background: var(--paper);
  color: inherit;
  overscroll-behavior: contain;
  scroll-padding-block: 0.5rem min(5.5rem, 40%);

  &::backdrop {
    background: rgb(var(--night-rgb) / 70%);
  }

  h2 {
    font-size: var(--size-subheading);
  }

  > p {
    margin: 0.5rem 0 1rem;
    color: var(--muted);
    line-height: 1.4;
  }

  fieldset > p {
    font-size: 0.8125rem;
    line-height: 1.45;
  }
`;

const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 0.625rem;
  margin: 0.375rem -0.25rem 0;
  padding: 0.75rem 0.25rem min(var(--padding), 3.5vh);
  background: var(--paper);

  /* On a short screen the fields scroll, and these stay. */
  @media (min-height: 22em) {
    position: sticky;
    bottom: 0;
  }

  && > button {
    flex: 1 1 0;
    white-space: nowrap;
    min-height: 2.875rem;
    padding-inline: 0.5em;
  }
`;

/** Opens its section's dialog for a service. Without JavaScript it leads to the form, filled in. */
export function ConnectNow({ title, slug }: { title: string; slug: string }): ReactNode {
  return (
    <ArrowLink
      href={`${ENQUIRY_PATH}?service=${encodeURIComponent(slug)}`}
      aria-label={`Connect Now: ${title}`}
      data-connect={title}
    >
      Connect Now
      <Icon name="arrow-right" />
    </ArrowLink>
  );
}

/** The pattern that `app/islands/connect-now.ts` copies for each service, and gives its name. */
export function ConnectDialog(): ReactNode {
  const { enquiryWording } = useSite().settings;
  const { pathname } = useLocation();
  const id = useId();
  return (
    <template>
      <Box aria-labelledby={`${id}title`} aria-describedby={`${id}prompt`}>
        <h2 id={`${id}title`}>Connect Now</h2>
        <p id={`${id}prompt`}>{enquiryWording?.dialogPrompt}</p>
        <Form
          definition={DIALOG_FORM}
          action={ENQUIRY_PATH}
          api="/api/enquiry"
          notice={enquiryWording?.privacyNotice}
          context={{ kind: 'dialog', page: pathname }}
        >
          <input type="hidden" name="service" />
          <Buttons>
            <Button type="button" data-cancel $outline>
              Cancel
            </Button>
            <Button type="submit" data-gated>
              Ok
            </Button>
          </Buttons>
        </Form>
      </Box>
    </template>
  );
}
