/** The file of the leaf that the site comes with, for which `public/` has icons drawn by hand. */
const STARTING_LOGO = '27ccf8efde64902387affce23c95a547f5bf124e';

/** Whether a logo's id or address is that of one which the firm has put in. */
export const isOwnLogo = (idOrAddress: string): boolean => !idOrAddress.includes(STARTING_LOGO);

/** A wide logo is taken to include the firm's name. */
export const isWide = ({ width, height }: { width: number; height: number }): boolean =>
  width > 2 * height;
