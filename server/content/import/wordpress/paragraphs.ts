// Portable Text is a flat list of paragraphs, and a post is a tree in which a blank line can also end
// one. Left to itself, the converter would run the words of two boxes or of a list item together.

const BOXES =
  /^(address|article|aside|blockquote|caption|center|dd|details|div|dl|dt|fieldset|figcaption|figure|footer|h[1-6]|header|hr|legend|li|main|menu|nav|ol|p|pre|section|summary|table|td|th|tr|ul)$/;

export const isBox = (element: Element): boolean => BOXES.test(element.localName);

const MARKS: Partial<Record<string, string>> = {
  ...{ b: 'strong', strong: 'strong', dt: 'strong', summary: 'strong', th: 'strong' },
  ...{ i: 'em', em: 'em', cite: 'em', sub: 'sub', sup: 'sup' },
};

/** A paragraph with more lines, links and changes of style goes on in another: each slows the next. */
const MOST_RUNS = 200;

/** How a paragraph is shown. */
export interface Form {
  style: string;
  listItem?: 'bullet' | 'number';
  level?: number;
}

interface Setting {
  form: Form;
  marks: string[];
  href?: string;
  /** The list item that the text is in. An item is one paragraph, so its own become lines. */
  item?: Element;
  keepsLines: boolean;
}

function markOf(element: Element): string | undefined {
  const style = element.getAttribute('style') ?? '';
  // Google Docs wraps all that is copied from it in a <b> that is not bold.
  if (/font-weight:\s*(normal|[1-4]00)/.test(style)) return undefined;
  if (/font-weight:\s*(bold|[6-9]00)/.test(style)) return 'strong';
  return /font-style:\s*italic/.test(style) ? 'em' : MARKS[element.localName];
}

function inside(element: Element, outer: Setting): Setting {
  const tag = element.localName;
  const mark = markOf(element);
  const setting = { ...outer };
  if (mark && !outer.marks.includes(mark)) setting.marks = [...outer.marks, mark];
  if (tag === 'a') setting.href = element.getAttribute('href') ?? undefined;
  if (tag === 'pre') setting.keepsLines = true;
  if (tag === 'li') {
    const listItem = element.parentElement?.localName === 'ol' ? 'number' : 'bullet';
    setting.form = { style: 'normal', listItem, level: (outer.form.level ?? 0) + 1 };
    setting.item = element;
  } else if (!outer.item && /^(h[1-6]|blockquote)$/.test(tag)) setting.form = { style: tag };
  return setting;
}

/**
 * The body as a row of <p>s, each with its form, and of the elements that are `apart`.
 * In a post from the classic editor, the end of a line is kept too.
 */
export function flatten(
  body: HTMLElement,
  apart: (element: Element) => boolean,
  isClassic: boolean,
): { row: Element[]; forms: Map<Node, Form> } {
  const page = body.ownerDocument;
  const forms = new Map<Node, Form>();
  const row: Element[] = [];
  let open: { paragraph: Element; item?: Element; runs: number } | undefined;
  /** What comes before the next words, if they are in the same paragraph. */
  let gap: '' | ' ' | '\n' = '';
  let last: { element: Element; marks: string } | undefined;

  function write(words: string, { form, marks, href, item }: Setting): void {
    if (!open || open.item !== item || (gap && open.runs >= MOST_RUNS)) {
      open = { paragraph: page.createElement('p'), item, runs: 0 };
      forms.set(open.paragraph, form);
      row.push(open.paragraph);
      [gap, last] = ['', undefined];
    }
    const wanted = JSON.stringify([marks, href]);
    if (last?.marks !== wanted || gap === '\n') {
      if (gap) open.paragraph.append(gap === '\n' ? page.createElement('br') : gap);
      gap = '';
      let element = open.paragraph;
      for (const tag of href ? ['a', ...marks] : marks) {
        element = element.appendChild(page.createElement(tag));
        if (tag === 'a') element.setAttribute('href', href ?? '');
      }
      last = { element, marks: wanted };
      open.runs++;
    }
    last.element.append(gap + words);
    gap = '';
  }

  function endParagraph({ item }: Setting): void {
    if (item && item === open?.item) gap = '\n';
    else open = undefined;
  }

  function readText(text: string, setting: Setting): void {
    for (const [place, part] of text.split(/(^\s+|(?<=\S)(?:[^\S\n]*\n\s*|\s+$))/).entries()) {
      const breaks = part.split('\n').length - 1;
      if (place % 2 === 0) {
        if (part) write(part.replace(/\s{2,}|\t/g, ' '), setting);
      } else if (breaks > 1) endParagraph(setting);
      else if (breaks === 1 && setting.keepsLines) gap = '\n';
      else gap ||= ' ';
    }
  }

  function read(parent: Element, setting: Setting): void {
    // Once asked for `childNodes`, jsdom lists them again at each change.
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node.nodeType === node.TEXT_NODE) readText(node.textContent ?? '', setting);
      if (node.nodeType !== node.ELEMENT_NODE) continue;
      const element = node as Element;
      if (apart(element)) {
        row.push(element);
        open = undefined;
      } else if (element.localName === 'br') {
        gap = '\n';
      } else {
        const isOwnLine = isBox(element) || element.matches('blockquote > cite');
        if (isOwnLine) endParagraph(setting);
        read(element, inside(element, setting));
        if (isOwnLine) endParagraph(setting);
      }
    }
  }

  read(body, { form: { style: 'normal' }, marks: [], keepsLines: isClassic });
  return { row, forms };
}
