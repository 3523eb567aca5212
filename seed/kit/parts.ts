import type { Icon, Link, Point, Question } from '../../schemas/sanity-types';
import { markdown } from './markdown';

export function link(label: string, href: string): Link {
  return { _type: 'link', label, href };
}

export function point(icon: Icon, title: string, text: string): Point {
  return { _type: 'point', icon, title, text };
}

/** Questions, each with its answer in Markdown. */
export function questions(answers: Record<string, string>): Question[] {
  return Object.entries(answers).map(([question, answer]) => ({
    _type: 'question',
    question,
    answer: markdown(answer),
  }));
}

/** Weak, as the schemas ask, so that staff can unpublish what it points at. */
export function reference(id: string): { _type: 'reference'; _ref: string; _weak: true } {
  return { _type: 'reference', _ref: id, _weak: true };
}
