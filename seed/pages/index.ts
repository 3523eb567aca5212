import type { SeedDocument } from '../kit/document';
import { home } from './home';
import { linktree } from './linktree';
import { notFound } from './not-found';
import { servicesPage } from './services';

export const pages: SeedDocument[] = [home, servicesPage, linktree, notFound];
