import type { ReactNode } from 'react';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';

export interface InvitationProps {
  startHref: string;
  /** What an enquiry from this page is about. */
  subject: string;
}

/** The two ways on from a page about a trade or a Board. */
export function Invitation({ startHref, subject }: InvitationProps): ReactNode {
  return (
    <>
      <ButtonLink href={startHref} rel="nofollow" data-screen-only>
        Check my own site
        <Icon name="arrow-right" />
      </ButtonLink>
      <ButtonLink
        $outline
        href={`/enquiry?${new URLSearchParams({ subject })}`}
        rel="nofollow"
        data-screen-only
      >
        Ask us
      </ButtonLink>
    </>
  );
}
