import { createDataAttribute } from '@sanity/visual-editing/create-data-attribute';
import type { Source, Sources } from './sources';

/** The header and the footer's lists are left alone, so that their links still lead to other pages. */
const CANDIDATES =
  ':is(main, footer) :is(h1, h2, h3, h4, p, li, dt, dd, a, span, strong, summary, blockquote, address, img):not(footer li, footer li *)';

function mark(element: HTMLElement, source: Source | undefined): void {
  if (!source) return element.removeAttribute('data-sanity');
  const { _id: id, _type: type } = source.document;
  // A picture is found by its description, but it is the picture that staff want to open.
  const path = source.path.replace(/\.alt$/, '');
  const attribute = createDataAttribute({ baseUrl: '/studio', id, type, path }).toString();
  if (element.dataset.sanity !== attribute) element.dataset.sanity = attribute;
}

/** Gives every section, and every text and picture that can be traced, its click-to-edit mark. */
export function markPage(sources: Sources): void {
  const sections = new Map<Element | null, Source | undefined>();
  for (const element of document.querySelectorAll<HTMLElement>('[data-section]')) {
    const type = element.dataset.section ?? '';
    const alike = [...document.querySelectorAll(`[data-section="${type}"]`)];
    sections.set(element, sources.sections(type)[alike.indexOf(element)]);
    mark(element, sections.get(element));
  }

  for (const element of document.querySelectorAll<HTMLElement>(CANDIDATES)) {
    const text = element instanceof HTMLImageElement ? element.alt : element.textContent;
    mark(element, sources.text(text, sections.get(element.closest('[data-section]'))));
  }

  // Cells repeat each other, but any one that can be traced gives the whole table.
  for (const table of document.querySelectorAll<HTMLElement>('main table')) {
    const section = sections.get(table.closest('[data-section]'));
    const cell = [...table.querySelectorAll('th, td')]
      .map(({ textContent }) => sources.text(textContent, section))
      .find((source) => source?.path.includes('.rows['));
    mark(table, cell && { ...cell, path: cell.path.replace(/\.rows\[.*/, '.rows') });
  }
}
