import type { ReactNode } from 'react';
import type { PictureData } from '~/content/prepare.server';
import { ArrowLink } from './button';
import { Icon } from './icon';
import { PictureCard } from './picture-card';

interface ProjectCardProps {
  image?: PictureData | null;
  title: string;
  subTitle?: string | null;
  routeLink: string;
  /** A project's card leads to `routeLink/projectId`; a service's to `routeLink` alone. */
  isProject?: boolean;
  projectId?: string;
  buttonText?: string;
  /** Shown above the title: a sector, or the sample tag. */
  children?: ReactNode;
}

export function ProjectCard({
  image,
  title,
  subTitle,
  routeLink,
  isProject = true,
  projectId,
  buttonText = 'View More',
  children,
}: ProjectCardProps): ReactNode {
  const href = isProject && projectId ? `${routeLink}/${encodeURIComponent(projectId)}` : routeLink;
  return (
    <PictureCard image={image}>
      {children}
      <h3>{title}</h3>
      {subTitle && <p>{subTitle}</p>}
      <ArrowLink href={href} aria-label={`${buttonText}: ${title}`}>
        {buttonText}
        <Icon name="arrow-right" />
      </ArrowLink>
    </PictureCard>
  );
}
