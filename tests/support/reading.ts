import ICAL from 'ical.js';

/** Ways to read a site that has yet to start. */
export function reading(url: () => string) {
  const get = (path: string) => fetch(url() + path);
  const read = async (path: string) => (await get(path)).text();
  return {
    get,
    read,
    /** A page's main landmark, without React's marks between its words. */
    main: async (path: string) =>
      /<main[^]*<\/main>/.exec(await read(path))![0].replaceAll('<!-- -->', ''),
    events: async (path: string) =>
      new ICAL.Component(ICAL.parse(await read(path)))
        .getAllSubcomponents('vevent')
        .map((event) => new ICAL.Event(event)),
  };
}
