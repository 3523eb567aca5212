import type { ReactNode } from 'react';
import { useSite } from '~/content/use-site';
import { ButtonLink } from '~/ui/button';
import { Icon } from '~/ui/icon';

/** Dials the number in Settings. It is absent without words or without a number. */
export function CallLink({ label }: { label?: string | null }): ReactNode {
  const { phoneHref } = useSite();
  if (!label || !phoneHref) return null;
  return (
    <ButtonLink href={phoneHref} $outline>
      <Icon name="phone" />
      {label}
    </ButtonLink>
  );
}
