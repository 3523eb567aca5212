import { BulbOutlineIcon, WarningOutlineIcon } from '@sanity/icons';
import { Box, Card, Flex, Text } from '@sanity/ui';
import type { ReactElement } from 'react';
import type {
  ArrayDefinition,
  BlockDecoratorDefinition,
  BlockDefinition,
  BlockStyleProps,
  PortableTextInputProps,
} from 'sanity';
import { CALL_OUTS } from '../../domain/rich-text';
import { newKey, readPaste } from '../../domain/html/paste';
import { usePasteMessage } from './paste-message';

/** Sanity's editor, with a paste that keeps tables and says what it could not keep. */
function Editor(props: PortableTextInputProps): ReactElement {
  const say = usePasteMessage();
  const onPaste: PortableTextInputProps['onPaste'] = ({ event: { clipboardData } }) => {
    const html = clipboardData.getData('text/html');
    const isFromEditor = clipboardData.types.some((type) => type.includes('portable-text'));
    const isPicture = clipboardData.files.length > 0 && !clipboardData.getData('text/plain');
    if (!html || isFromEditor || isPicture) return undefined;
    const { blocks, notes } = readPaste(html, new DOMParser(), newKey);
    say(notes, blocks.length > 0);
    return { insert: blocks.map((block) => ({ ...block })) };
  };
  return props.renderDefault({ ...props, onPaste } as never);
}

function CallOut({ value, children }: BlockStyleProps): ReactElement {
  const isWarning = value === 'warning';
  return (
    <Card border radius={2} padding={3} tone={isWarning ? 'critical' : 'positive'}>
      <Flex gap={3}>
        <Text contentEditable={false}>
          {isWarning ? <WarningOutlineIcon /> : <BulbOutlineIcon />}
        </Text>
        <Box flex={1}>
          <Text>{children}</Text>
        </Box>
      </Flex>
    </Card>
  );
}

function smallFigures(decorator: BlockDecoratorDefinition): BlockDecoratorDefinition {
  const Tag = decorator.value;
  if (Tag !== 'sub' && Tag !== 'sup') return decorator;
  return {
    ...decorator,
    icon: () => (
      <svg
        data-sanity-icon
        width="1em"
        height="1em"
        viewBox="0 0 25 25"
        fill="none"
        stroke="currentColor"
        strokeWidth="1.2"
      >
        <path d="M5 8l8 9m0-9l-8 9" />
        <path d={`M16 ${Tag === 'sub' ? 15.5 : 6}c1-2 4-1.5 4 .5s-4 2.5-4 4.5h4.5`} />
      </svg>
    ),
    component: ({ children }) => <Tag>{children}</Tag>,
  };
}

function dressedBlock(block: BlockDefinition): BlockDefinition {
  return {
    ...block,
    styles: block.styles?.map((style) =>
      CALL_OUTS.includes(style.value) ? { ...style, component: CallOut } : style,
    ),
    marks: { ...block.marks, decorators: block.marks?.decorators?.map(smallFigures) },
  };
}

/** The rich text type, with each of its own styles shown in the editor much as on the site. */
export function withEditor(type: ArrayDefinition): ArrayDefinition {
  return {
    ...type,
    components: { input: Editor as never },
    of: type.of.map((member) =>
      member.type === 'block' ? (dressedBlock(member as BlockDefinition) as typeof member) : member,
    ),
  };
}
