import { Stack, Text, TextInput } from '@sanity/ui';
import type { ReactElement } from 'react';
import { useFormValue, type FieldDefinition, type InputProps } from 'sanity';
import { addressOf, type Addressed } from '../domain/addresses/addresses';
import { checkSlug } from '../domain/addresses/paths';

/** The file's own menu has Copy URL, whose address stays with the old file when it is replaced. */
function FileWithAddress(props: InputProps): ReactElement {
  const download = useFormValue([]) as Addressed & { slug?: { current?: string } };
  const path = checkSlug(download.slug?.current) === true && addressOf(download);
  return (
    <Stack space={4}>
      {props.renderDefault(props)}
      {path && (
        <Stack as="label" space={3}>
          <Text size={1} muted>
            Once it is published, give out this address. The one from Copy URL would keep showing
            the old file after you replace it.
          </Text>
          <TextInput
            readOnly
            value={location.origin + path}
            onFocus={({ currentTarget }) => currentTarget.select()}
          />
        </Stack>
      )}
    </Stack>
  );
}

export const withAddress = (file: FieldDefinition): FieldDefinition => ({
  ...file,
  components: { input: FileWithAddress },
});
