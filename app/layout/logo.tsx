import type { ReactNode } from 'react';
import styled from 'styled-components';
import { isWide } from '../../domain/firm/logo';
import type { PictureData } from '~/content/prepare.server';
import { useSite } from '~/content/use-site';
import { Picture } from '~/ui/picture';

/** Past this many letters, a name needs a fourth line. */
const LONG_NAME = 54;

/** Styles for what holds a logo, and takes `useLogo`'s `plate` as `data-plate`. */
export const PLATE = `
  &[data-plate] img {
    padding: 0.375rem 0.625rem;
    border-radius: 0.625rem;
    background: var(--white);
  }
`;

/** A wide logo's lettering is made for the light header, so on a dark band it needs a light plate. */
export function useLogo(onDark = false): { logo?: PictureData | null; plate?: true } {
  const { logo, logoOnDark } = useSite().settings;
  if (onDark && logoOnDark) return { logo: logoOnDark };
  return { logo, plate: (onDark && logo && isWide(logo)) || undefined };
}

const Home = styled.a`
  ${PLATE}
  display: flex;
  gap: min(0.75rem, 3.4vw);
  align-items: center;
  width: 250px;
  min-width: 0;
  min-height: 2.75rem;
  font: 420 min(0.9375rem, 4.4vw) / 1.12 var(--serif);
  letter-spacing: -0.01em;
  text-decoration: none;

  img {
    width: auto;
    height: min(2.75rem, 13vw);
    object-fit: contain;
  }

  span {
    display: -webkit-box;
    overflow: hidden;
    padding-bottom: 0.1em;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
  }

  &[data-long] span {
    font-size: 0.85em;
    -webkit-line-clamp: 4;
  }
`;

/** A square mark stands beside the firm's name, and a wide logo alone. */
export function Logo({ onDark }: { onDark?: boolean }): ReactNode {
  const { name, brand } = useSite().settings;
  const { logo, plate } = useLogo(onDark);
  const wide = logo && isWide(logo);
  return (
    <Home href="/" data-plate={plate} data-long={(name?.length ?? 0) > LONG_NAME || undefined}>
      <Picture picture={logo} sizes={wide ? '250px' : '44px'} decorative />
      <span className={wide ? 'visually-hidden' : undefined}>{name || brand || 'Home'}</span>
    </Home>
  );
}
