import type { ReactNode } from 'react';
import styled from 'styled-components';
import { useSite } from '~/content/use-site';
import { IconButton } from '~/ui/icon-button';

const NETWORKS = [
  ['facebook', 'Facebook'],
  ['instagram', 'Instagram'],
  ['linkedin', 'LinkedIn'],
] as const;

const Row = styled.div`
  display: flex;
  gap: 0.625rem;
`;

export function SocialLinks(): ReactNode {
  const { settings } = useSite();
  return (
    <Row>
      {NETWORKS.map(([network, label]) => {
        const href = settings[network]?.href;
        return href && <IconButton key={network} icon={network} label={label} href={href} />;
      })}
    </Row>
  );
}
