/** Styles are written for a phone first. These are here because CSS variables cannot hold them. */
export const PHONE = '@media (max-width: 43.99em)';
export const TABLET = '@media (min-width: 44em)';
export const DESKTOP = '@media (min-width: 64em)';
export const BELOW_DESKTOP = '@media (max-width: 63.99em)';
