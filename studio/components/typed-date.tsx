import { Card, Stack, Text } from '@sanity/ui';
import { useState, type FocusEvent, type ReactElement, type SyntheticEvent } from 'react';
import { definePlugin, type InputProps, type Plugin, type StringInputProps } from 'sanity';
import { indianTime } from '../../domain/time/clock';
import { showDay } from '../../domain/time/days';
import { readDay, readMoment } from '../../domain/time/typed-dates';

/** How every date is shown. The `spell` of each kind below writes the same. */
const OPTIONS = {
  dateFormat: 'D MMMM YYYY',
  timeFormat: 'HH:mm',
  // Sanity ignores a name that the browser does not list, and Chrome still lists the old one.
  displayTimeZone: Intl.supportedValuesOf('timeZone').find((zone) =>
    /^Asia\/(Kolkata|Calcutta)$/.test(zone),
  ),
  allowTimeZoneSwitch: false,
};

interface Kind {
  example: string;
  spell(typed: string, field: unknown): string | undefined;
}

const KINDS: Record<string, Kind> = {
  date: {
    example: '30/09/2027',
    spell(typed) {
      const day = readDay(typed);
      return day && showDay(day);
    },
  },
  datetime: {
    example: '30/09/2027 5:30 pm',
    spell(typed, field) {
      // Until the 31st is through the 31st.
      const moment = readMoment(typed, field === 'until' ? '23:59' : undefined);
      return moment && indianTime(moment).replace(/^\S+/, showDay);
    },
  },
};

/**
 * Sanity's date field takes one format only, which it reads from its input on Enter or on leaving.
 * This gets there first, and either respells what was typed or keeps it back and says why.
 */
function TypedDate({ kind, ...props }: StringInputProps & { kind: Kind }): ReactElement {
  const { value, schemaType, elementProps } = props;
  const [isRefused, setRefused] = useState(false);
  const [restarts, setRestarts] = useState(0);
  const [known, setKnown] = useState(value);
  if (value !== known) {
    setKnown(value);
    setRefused(false);
    // A day from the calendar must replace the refused text, which only a new input forgets.
    if (isRefused) setRestarts(restarts + 1);
  }

  function respell(event: SyntheticEvent): void {
    const input = event.target;
    if (!(input instanceof HTMLInputElement) || input.id !== elementProps.id) return;
    if (props.readOnly) return;
    const spelled = input.value.trim() && kind.spell(input.value, props.path.at(-1));
    // No state is set here: a render would put the typed text back before Sanity has read this.
    if (spelled !== undefined) return void (input.value = spelled);
    setRefused(true);
    event.stopPropagation();
    if (event.type === 'blur') elementProps.onBlur(event as FocusEvent);
  }

  const refusal = `This cannot be read as a date, so it is not saved. Put the day first, as in ${kind.example}.`;
  return (
    <Stack
      space={2}
      data-refused-date={isRefused || undefined}
      onChange={() => setRefused(false)}
      onBlurCapture={respell}
      onKeyPressCapture={(event) => event.key === 'Enter' && respell(event)}
    >
      <div key={restarts}>
        {props.renderDefault({
          ...props,
          validationError: isRefused ? refusal : props.validationError,
          schemaType: {
            ...schemaType,
            placeholder: `Such as ${kind.example}`,
            options: { ...schemaType.options, ...OPTIONS },
          },
        } as StringInputProps)}
      </div>
      {isRefused && (
        <Card role="alert" tone="critical" padding={3} radius={2}>
          <Text size={1}>{refusal}</Text>
        </Card>
      )}
    </Stack>
  );
}

/** A refused date is not in the document, so Sanity's own checks know nothing of it. */
export const showsRefusedDate = (): boolean =>
  document.querySelector('[data-refused-date]') !== null;

function Input(props: InputProps): ReactElement {
  const kind = KINDS[props.schemaType.name];
  return kind ? (
    <TypedDate {...(props as StringInputProps)} kind={kind} />
  ) : (
    props.renderDefault(props)
  );
}

/** Every date field takes a date as people in India type it, and shows times by India's clock. */
export const typedDates: Plugin = definePlugin({
  name: 'typed-dates',
  form: { components: { input: Input } },
});
