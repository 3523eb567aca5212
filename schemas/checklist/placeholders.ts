import { texts, type Field } from '../document-fields';
import { finding, type Finding } from './finding';
import { sampleAround } from './samples';

const PLACEHOLDER = /\bexample\.(com|org|net)\b|\b0{5}[\s-]?0{4}\d\b|\blorem ipsum\b/i;
const PLACEHOLDER_ADDRESS = /\b(example|sample) (nagar|industrial|science)|\b000 ?000\b/i;
const PLACEHOLDER_NUMBER = /(\d)\1{8}|x{4}/i;
const PLACEHOLDER_CREDIT = /\bexample agency\b/i;

const isPlaceholderAddress = (address: string): boolean =>
  PLACEHOLDER_ADDRESS.test(address) || /^.{1,5}$/.test(address);

/** With its area's code, a number in India has ten digits. */
function isPlaceholderNumber(number: string): boolean {
  const isShort = number !== '' && number.replace(/\P{Nd}/gu, '').length < 10;
  return isShort || PLACEHOLDER_NUMBER.test(number.replace(/\W/g, ''));
}

/** Whether a field of this name holds something that only stands in for the real thing. */
export function isPlaceholder(name: string, value: string): boolean {
  return (
    PLACEHOLDER.test(value) ||
    PLACEHOLDER_CREDIT.test(value) ||
    (name === 'address' && isPlaceholderAddress(value.trim())) ||
    (['phone', 'whatsapp'].includes(name) && isPlaceholderNumber(value.trim())) ||
    (name === 'href' && value.trim() === '#')
  );
}

/** Those in a sample are left out, since they go with it. */
export function placeholders(fields: Field[]): Finding[] {
  return texts(fields)
    .filter((field) => isPlaceholder(field.name, field.value) && !sampleAround(field))
    .map((field) => {
      const isDetail = ['siteSettings', 'navigation'].includes(field.document._type);
      const isTyped = !field.isParagraph && (isDetail || field.name === 'href');
      return { ...finding(field, field.value), ...(isTyped && { steps: field.steps }) };
    });
}
