import { countersProjection } from './counters/query';
import { openingsProjection } from './openings/query';
import { serviceCardsProjection } from './service-cards/query';
import { serviceListProjection } from './service-list/query';
import { testimonialsProjection } from './testimonials/query';

/** Every section as it is stored. One that needs other documents adds its projection here. */
export const sectionProjection = `{
  ...,
  ${countersProjection},
  ${openingsProjection},
  ${serviceCardsProjection},
  ${serviceListProjection},
  ${testimonialsProjection},
}`;
