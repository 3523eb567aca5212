/** The inputs, named as on the wire and in the order shown. The mail API spells it `messsage`. */
export const FIELD_NAMES = ['name', 'email', 'number', 'city', 'subject', 'messsage'] as const;

export type FieldName = (typeof FIELD_NAMES)[number];
export type EnquiryValues = Record<FieldName, string>;
export type FieldErrors = Partial<EnquiryValues>;

/** The full form, or the three fields of the 'Connect Now' dialog. */
export type FormKind = 'form' | 'dialog';

/** A field that people never see and form-filling robots do. Its name means nothing to autofill. */
export const TRAP_FIELD = 'ref_note';

export function readValues(form: { get(name: string): unknown }): EnquiryValues {
  const entries = FIELD_NAMES.map((name) => {
    const value = form.get(name);
    return [name, typeof value === 'string' ? value : ''];
  });
  return Object.fromEntries(entries) as EnquiryValues;
}
