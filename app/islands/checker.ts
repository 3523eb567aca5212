/** The compliance checker's pages: trades suggested while typing, and answers that rule each other out. */
import type { Suggestions } from '../../domain/compliance/suggestions';
import { all, on } from './dom';

/** A pause this long is the end of a word, and not of a letter. */
const TYPING_MS = 150;
const MIN_LETTERS = 2;

function show(form: HTMLFormElement, { message, trades }: Suggestions): void {
  const rows = trades.map(({ slug, title, note }) => {
    const row = (form.querySelector('template') as HTMLTemplateElement).content.cloneNode(
      true,
    ) as DocumentFragment;
    for (const link of all<HTMLAnchorElement>('a', row)) link.href += encodeURIComponent(slug);
    row.querySelector('b')?.replaceChildren(title);
    row.querySelector('small')?.replaceChildren(note);
    return row;
  });
  form.querySelector('[role=status]')?.replaceChildren(message);
  form.querySelector('ul')?.replaceChildren(...rows);
}

/** A phone's keyboard covers the list. Where there is no room for both, the input has it. */
function clearKeyboard(form: HTMLFormElement, input: HTMLInputElement): void {
  for (const part of [form.querySelector('li') ?? form, input])
    part.scrollIntoView({ block: 'nearest', behavior: 'instant' });
}

function suggest(form: HTMLFormElement): void {
  const input = form.elements.namedItem('q') as HTMLInputElement;
  let asking = new AbortController();
  let timer: ReturnType<typeof setTimeout>;

  async function ask({ signal }: AbortController): Promise<void> {
    const q = input.value;
    const address = new URL(location.href);
    address.searchParams.set('q', q);
    history.replaceState(history.state, '', address);
    if (q.trim().length < MIN_LETTERS) return show(form, { message: '', trades: [] });
    try {
      const answer = await fetch(`${form.dataset.finder}?${new URLSearchParams({ q })}`, {
        signal,
      });
      show(form, (await answer.json()) as Suggestions);
      if (document.activeElement === input) clearKeyboard(form, input);
    } catch {
      if (signal.aborted) return;
      show(form, {
        message: 'We could not fetch suggestions. Check your connection, then press Find.',
        trades: [],
      });
    }
  }

  input.addEventListener('input', () => {
    // A slow answer to earlier letters must not replace the answer to these.
    asking.abort();
    clearTimeout(timer);
    timer = setTimeout(() => void ask((asking = new AbortController())), TYPING_MS);
  });
  // Typed before this script came, or left in the address before a choice and Back.
  input.value ||= new URLSearchParams(location.search).get('q') ?? '';
  if (input.value !== input.defaultValue) void ask(asking);
}

/** A figure rules out 'Not sure', and 'None of these' rules out the other boxes, both ways round. */
function keepConsistent(question: HTMLElement, { target }: Event): void {
  const changed = target as HTMLInputElement;
  const isText = ({ type }: HTMLInputElement): boolean => type === 'text';
  if (changed.tagName !== 'INPUT' || !(isText(changed) ? changed.value.trim() : changed.checked))
    return;
  for (const other of all<HTMLInputElement>('input', question).filter((each) => each !== changed)) {
    if (isText(other)) other.value = '';
    else if (isText(changed) || [changed.value, other.value].includes('none'))
      other.checked = false;
  }
}

on('input', '[data-question]', keepConsistent);
all<HTMLFormElement>('[data-finder]').forEach(suggest);
