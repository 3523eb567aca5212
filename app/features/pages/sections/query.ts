import { accreditationsProjection } from './accreditations/query';
import { countersProjection } from './counters/query';
import { customFormProjection } from './custom-form/query';
import { downloadsProjection } from './downloads/query';
import { galleryProjection } from './gallery/query';
import { latestArticlesProjection } from './latest-articles/query';
import { logosProjection } from './logos/query';
import { openingsProjection } from './openings/query';
import { peopleProjection } from './people/query';
import { serviceCardsProjection } from './service-cards/query';
import { serviceListProjection } from './service-list/query';
import { testimonialsProjection } from './testimonials/query';

/** Every section as it is stored. One that needs other documents adds its projection here. */
export const sectionProjection = `{
  ...,
  ${accreditationsProjection},
  ${countersProjection},
  ${customFormProjection},
  ${downloadsProjection},
  ${galleryProjection},
  ${latestArticlesProjection},
  ${logosProjection},
  ${openingsProjection},
  ${peopleProjection},
  ${serviceCardsProjection},
  ${serviceListProjection},
  ${testimonialsProjection},
}`;
