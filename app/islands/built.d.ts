// tools/islands.ts supplies both.

declare const ISLAND_ADDRESSES: Record<'checker' | 'form' | 'sliders', string>;

declare module 'virtual:page-script' {
  const code: string;
  export default code;
}
