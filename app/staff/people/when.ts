const FORMAT = new Intl.DateTimeFormat('en-GB', {
  day: 'numeric',
  month: 'long',
  year: 'numeric',
  timeZone: 'Asia/Kolkata',
});

/** A stored time as the day that it was in India. */
export function dayOf(time: string): string {
  return FORMAT.format(new Date(time));
}
