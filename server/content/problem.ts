import type { Entry, FieldPath } from './document';

/** Something wrong with a file or a document. An error stops the work, and a warning does not. */
export interface Problem {
  level: 'error' | 'warning';
  message: string;
  line?: number;
  id?: string;
  /** As in sections[2].button.href. */
  field?: string;
}

function fieldName(path: FieldPath): string {
  return path
    .map((part) => (typeof part === 'number' ? `[${part}]` : `.${part}`))
    .join('')
    .replace(/^\./, '');
}

export function problemIn(
  { document, line }: Entry,
  path: FieldPath,
  message: string,
  level: Problem['level'] = 'error',
): Problem {
  return { level, message, line, id: document._id, field: fieldName(path) || undefined };
}

export function errorsIn(problems: Problem[]): Problem[] {
  return problems.filter(({ level }) => level === 'error');
}
