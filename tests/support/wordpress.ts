/** Small exports in the form that WordPress writes, for tests and the benchmark. */

export const OLD_SITE = 'https://www.old-firm.example';

export interface WrittenItem {
  id: number;
  type?: string;
  status?: string;
  title?: string;
  slug?: string;
  link?: string;
  content?: string;
  excerpt?: string;
  date?: string;
  dateInUtc?: string;
  author?: string;
  parent?: number;
  password?: string;
  fileUrl?: string;
  /** Each is a taxonomy, a slug and a name. */
  terms?: [string, string, string][];
  meta?: Record<string, string>;
  /** Any more XML. */
  more?: string;
}

const field = (name: string, value: string | number = ''): string =>
  `<${name}><![CDATA[${String(value).replaceAll(']]>', ']]]]><![CDATA[>')}]]></${name}>`;

function itemXml(item: WrittenItem, home: string): string {
  const {
    id,
    type = 'post',
    status = 'publish',
    slug = `entry-${id}`,
    terms = [],
    meta = {},
  } = item;
  const { date = '2021-04-06 02:15:00', dateInUtc = '2021-04-05 20:45:00' } = item;
  const pretty = type === 'post' ? `2021/04/${slug}/` : `${slug}/`;
  const fields = {
    title: item.title ?? `Entry ${id}`,
    link: item.link ?? `${home}/${status === 'publish' ? pretty : `?p=${id}`}`,
    'dc:creator': item.author ?? 'desk',
    'content:encoded': item.content ?? 'Some text.',
    'excerpt:encoded': item.excerpt,
    'wp:post_id': id,
    'wp:post_date': date,
    'wp:post_date_gmt': dateInUtc,
    'wp:post_name': slug,
    'wp:status': status,
    'wp:post_parent': item.parent ?? 0,
    'wp:post_type': type,
    'wp:post_password': item.password,
    ...(item.fileUrl && { 'wp:attachment_url': item.fileUrl }),
  };
  return [
    '<item>',
    ...Object.entries(fields).map(([name, value]) => field(name, value)),
    ...terms.map(
      ([domain, nicename, name]) =>
        `<category domain="${domain}" nicename="${nicename}"><![CDATA[${name}]]></category>`,
    ),
    ...Object.entries(meta).map(
      ([key, value]) =>
        `<wp:postmeta>${field('wp:meta_key', key)}${field('wp:meta_value', value)}</wp:postmeta>`,
    ),
    `${item.more ?? ''}</item>`,
  ].join('\n');
}

export function wordPressExport(items: WrittenItem[], { home = OLD_SITE, more = '' } = {}): string {
  return `<?xml version="1.0" encoding="UTF-8" ?>
<rss version="2.0" xmlns:excerpt="http://wordpress.org/export/1.2/excerpt/" xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:wp="http://wordpress.org/export/1.2/">
<channel>
<title>Old Firm</title>
<link>${home}</link>
<language>en-US</language>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:base_blog_url>${home}</wp:base_blog_url>
<wp:author>${field('wp:author_login', 'desk')}${field('wp:author_email', 'desk@old-firm.example')}${field('wp:author_display_name', 'Consents Desk')}</wp:author>
${more}${items.map((item) => itemXml(item, home)).join('\n')}
</channel>
</rss>
`;
}
