/** The language of the site's own labels, and of any page that states no other. */
export const SITE_LANGUAGE = 'en-IN';

/** Those that staff choose from. A script may store any other tag, such as `kok` or `hi-IN`. */
export const LANGUAGES: Record<string, string> = {
  en: 'English',
  hi: 'Hindi (हिन्दी)',
  mr: 'Marathi (मराठी)',
  as: 'Assamese',
  bn: 'Bengali',
  gu: 'Gujarati',
  kn: 'Kannada',
  ml: 'Malayalam',
  or: 'Odia',
  pa: 'Punjabi',
  ta: 'Tamil',
  te: 'Telugu',
};

/** A stored language as a tag for HTML. One that is missing or is no tag is the site's own. */
export function readLanguage(stored: unknown): string {
  const [, language, region] =
    (typeof stored === 'string' && /^([a-z]{2,3})(?:[-_]([a-z]{2}))?$/i.exec(stored.trim())) || [];
  const tag = [language?.toLowerCase(), region?.toUpperCase()].filter(Boolean).join('-');
  return tag && tag !== 'en' ? tag : SITE_LANGUAGE;
}

/** A tag as Open Graph writes it, which is always with a country: `hi_IN`. */
export const localeOf = (tag: string): string =>
  tag.includes('-') ? tag.replace('-', '_') : `${tag}_IN`;
