/** What staff say to a visitor whose enquiry has arrived. */
export interface AcknowledgementWording {
  subject: string;
  text: string;
}

/** A new site's wording. It also stands in for a field that staff leave empty. */
export const STARTING_ACKNOWLEDGEMENT: AcknowledgementWording = {
  subject: 'We have your enquiry',
  text: 'Thank you for writing to us. Your enquiry has reached our office, and a consultant will be in touch.\n\nIf a Board has given you a date to meet, reply to this mail and tell us what it is.',
};
