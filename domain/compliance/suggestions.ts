/** What the server sends as a visitor types their trade, and the page's script shows. */
export interface Suggestions {
  message: string;
  trades: { slug: string; title: string; note: string }[];
}
