import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { Icon } from '~/ui/icon';

const Bar = styled.aside`
  --accent: var(--forest);
  background: var(--lime);
  color: var(--forest);
  /* The device's own face, so that no line can move when a font arrives. */
  font: 600 0.9375rem / 1.35 var(--device-sans);
  text-align: center;

  > * {
    display: block;
    padding: 0.75rem var(--gutter);
    outline-offset: -5px;
  }

  a:hover {
    background: var(--lime-light);
  }

  svg {
    margin-left: 0.4em;
    vertical-align: -0.27em;
  }
`;

/** The notice in Settings, while it lasts. It is part of the HTML, so nothing moves for it. */
export function NoticeBar(): ReactNode {
  const { notice } = useSite();
  if (!notice) return null;
  return (
    <Bar aria-label="Notice" data-screen-only>
      {notice.href ? (
        <a href={notice.href}>
          {notice.text}
          <Icon name="arrow-right" />
        </a>
      ) : (
        <p>{notice.text}</p>
      )}
    </Bar>
  );
}
