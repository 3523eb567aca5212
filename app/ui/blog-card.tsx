import type { ReactNode } from 'react';
import styled from 'styled-components';
import type { PictureData } from '~/content/prepare.server';
import { PictureCard } from './picture-card';

const Title = styled.h3<{ $large: boolean }>`
  font-size: ${({ $large }) => ($large ? '1.875rem' : '1.375rem')};
  font-weight: ${({ $large }) => ($large ? 650 : 420)};
`;

interface BlogCardProps {
  image?: PictureData | null;
  title?: string;
  subTitle?: string;
  /** Makes the title a larger, bold heading. */
  showHeader?: boolean;
  /** null for a card that leads nowhere. */
  href?: string | null;
  /** Shown above the title: a date, or the sample tag. */
  children?: ReactNode;
}

export function BlogCard({
  image,
  title = 'Title',
  subTitle = 'SubTitle',
  showHeader = false,
  href = '#',
  children,
}: BlogCardProps): ReactNode {
  return (
    <PictureCard image={image} wide={showHeader}>
      {children}
      <Title $large={showHeader}>{href ? <a href={href}>{title}</a> : title}</Title>
      {subTitle && <p>{subTitle}</p>}
    </PictureCard>
  );
}
