import { Button, Flex } from '@sanity/ui';
import type { ReactElement } from 'react';
import { set, unset, type StringInputProps } from 'sanity';
import { ICON_NAMES } from '../../domain/icons';
import { ContentIcon } from './content-icon';

/** Every icon on offer. Pressing the chosen one again clears it. */
export function IconPicker(props: StringInputProps): ReactElement {
  const { value, onChange, readOnly } = props;
  const { id, onFocus, onBlur } = props.elementProps;
  return (
    <Flex id={id} role="group" aria-label="Icon" wrap="wrap" gap={1} {...{ onFocus, onBlur }}>
      {ICON_NAMES.map((name) => {
        const chosen = name === value;
        const label = name.replace(/-\d$/, '').replaceAll('-', ' ');
        return (
          <Button
            key={name}
            title={label}
            aria-label={label}
            aria-pressed={chosen}
            mode={chosen ? 'default' : 'ghost'}
            tone={chosen ? 'primary' : 'default'}
            padding={2}
            disabled={readOnly}
            onClick={() => onChange(chosen ? unset() : set(name))}
          >
            <ContentIcon name={name} size={24} />
          </Button>
        );
      })}
    </Flex>
  );
}
