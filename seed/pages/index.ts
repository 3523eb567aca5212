import type { SeedDocument } from '../kit/document';
import { about } from './about';
import { awards } from './awards';
import { career } from './career';
import { conditions } from './conditions';
import { contact } from './contact';
import { callBack, notice } from './forms';
import { home } from './home';
import { linktree } from './linktree';
import { notFound } from './not-found';
import { privacy } from './privacy';
import { servicesPage } from './services';
import { terms } from './terms';

export const pages: SeedDocument[] = [
  home,
  about,
  awards,
  career,
  servicesPage,
  contact,
  notice,
  callBack,
  linktree,
  terms,
  privacy,
  conditions,
  notFound,
];
