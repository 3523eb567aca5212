import type { ReactNode } from 'react';
import styled from 'styled-components';

const Tag = styled.span`
  display: inline-block;
  width: fit-content;
  padding: 0.1em 0.75em;
  border: 1px dashed var(--edge);
  border-radius: 1em;
  color: var(--muted);
  font: 500 0.75rem / 1.6 var(--sans);
  letter-spacing: 0.02em;
  white-space: nowrap;
`;

/** Marks content that is not a claim about real people or events. */
export function SampleTag({ when }: { when?: boolean | null }): ReactNode {
  return when && <Tag>Sample</Tag>;
}
