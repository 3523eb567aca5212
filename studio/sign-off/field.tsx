import { CheckmarkIcon } from '@sanity/icons';
import { Box, Button, Card, Stack, Text } from '@sanity/ui';
import type { ReactElement } from 'react';
import {
  FormCallbacksProvider,
  set,
  useEditState,
  useFormCallbacks,
  useFormValue,
  type FormPatch,
  type ObjectInputProps,
  type PatchEvent,
} from 'sanity';
import {
  heldStamp,
  signOffOf,
  stampOf,
  standingOf,
  type Signable,
  type Standing,
} from '../../domain/compliance/rules/sign-off';
import { isDay, todayInIndia } from '../../domain/time/days';
import { publishedIdOf } from '../../domain/document-ids';
import { queryNewName } from '../../schemas/objects/sign-off';

const EXPLANATIONS: Partial<Record<Standing, string>> = {
  lapsed: 'This sign-off has lapsed, because the substance has changed since.',
  copied: 'This sign-off was copied from another document, so it does not count.',
  early: 'This sign-off was dated in the future, so it does not count.',
};

/** Stamps a sign-off as its date is entered, so that a later change to the draft lapses it too. */
export function SignOffField(props: ObjectInputProps): ReactElement {
  const document = useFormValue([]) as Signable;
  const callbacks = useFormCallbacks();
  const { by, on } = document.signOff ?? {};
  const standing = standingOf(document, todayInIndia());
  const { published } = useEditState(publishedIdOf(String(document._id)), String(document._type));
  const explanation = EXPLANATIONS[standing] ?? queryNewName(document, published, todayInIndia());
  const isSound = standing === 'signed' && !explanation;

  const stamping = (day: unknown): FormPatch[] =>
    isDay(day) ? [set(stampOf(document, day, todayInIndia()), ['stamp'])] : [];

  function onChange(event: PatchEvent): void {
    const dating = event.patches.find(({ path }) => path[0] === 'on');
    if (!dating) return callbacks.onChange(event.append(heldStamp(document) ? [] : stamping(on)));
    // Leaving the field sends its date again, which is not a new check.
    const day = dating.type === 'set' && dating.value !== on && dating.value;
    callbacks.onChange(event.append(stamping(day)));
  }

  function signToday(): void {
    const today = todayInIndia();
    props.onChange([set(today, ['on']), ...stamping(today)]);
  }

  return (
    <Stack space={4}>
      <FormCallbacksProvider {...callbacks} onChange={onChange}>
        {props.renderDefault(props)}
      </FormCallbacksProvider>
      {by?.trim() && (
        <Card padding={3} radius={2} border tone={isSound ? 'positive' : 'caution'}>
          <Stack space={3}>
            <Text size={1} role="status">
              {explanation ?? signOffOf(document).words + '.'}
            </Text>
            {!isSound && (
              <Box>
                <Button
                  mode="ghost"
                  icon={CheckmarkIcon}
                  text="Sign it off today, in this name"
                  disabled={props.readOnly}
                  onClick={signToday}
                />
              </Box>
            )}
          </Stack>
        </Card>
      )}
    </Stack>
  );
}
