import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkNotIndex, checkPageSlug, fixedSlug, tidySlug } from './paths';

it.each(['/About/Our Team/', ' about//our_team', 'https://example.com/about/our–team\u200b'])(
  'tidies %j into an address that is accepted',
  (typed) => {
    expect(tidySlug(typed)).toBe('about/our-team');
    expect(checkPageSlug(tidySlug(typed), 'new')).toBe(true);
  },
);

it('leaves a good address as it is', () => {
  const good = fc.stringMatching(/^[a-z0-9]+([-/][a-z0-9]+)*$/);
  fc.assert(
    fc.property(good, (slug) => tidySlug(slug) === slug),
    { seed: 3 },
  );
});

it('fixes the addresses that the site links to, in drafts too, and no others', () => {
  expect(
    ['drafts.page-awards', 'service-esg', 'constructor', 'a'].map((id) => fixedSlug(id)),
  ).toEqual(['about/founder', 'esg', undefined, undefined]);
});

it("keeps the address of a type's list from any document", () => {
  expect(checkNotIndex('/compliance-check/states')).toMatch(/kept for the site itself/);
  expect(checkNotIndex('/compliance-check/states/goa')).toBe(true);
  expect(checkNotIndex(undefined)).toBe(true);
});
