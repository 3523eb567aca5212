import type { ComponentProps, ElementType } from 'react';
import type { IStyledComponent } from 'styled-components';

/** The type of an exported styled component: `Styled<'div'>`, or with props of its own. */
export type Styled<Tag extends ElementType, Props = unknown> = IStyledComponent<
  'web',
  ComponentProps<Tag> & Props
>;
