import type { MouseEvent, ReactNode } from 'react';
import { useSite } from '~/content/use-site';
import { ArrowLink } from '~/ui/button';
import { Icon } from '~/ui/icon';

const loadDialog = () => import('./dialog');
const preload = () => void loadDialog().catch(() => {});

/** Opens the dialog for a service. Without JavaScript it leads to the form, with the service filled in. */
export function ConnectNow({ title, slug }: { title: string; slug: string }): ReactNode {
  const { settings } = useSite();
  const href = `/enquiry?service=${encodeURIComponent(slug)}`;

  function open(event: MouseEvent<HTMLElement>) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // The dialog hands the focus back to whatever had it, and Safari does not focus a link.
    event.currentTarget.focus();
    loadDialog().then(
      ({ openDialog }) => openDialog({ service: title, settings }),
      () => location.assign(href),
    );
  }

  return (
    <ArrowLink
      as="a"
      href={href}
      aria-label={`Connect Now: ${title}`}
      onClick={open}
      onPointerEnter={preload}
      onFocus={preload}
      data-enhanced
    >
      Connect Now
      <Icon name="arrow-right" />
    </ArrowLink>
  );
}
