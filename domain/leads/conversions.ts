/** Google Ads takes no conversion whose click is older than this. */
export const CLICK_DAYS = 90;

export const MAX_CONVERSION_NAME = 100;
