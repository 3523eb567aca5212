import { inOrder, type SeedDocument } from '../kit/document';
import { groupDocument, serviceDocuments } from '../kit/service';
import { advice } from './advice';
import { approvals } from './approvals';
import { compliance } from './compliance';
import { engineering } from './engineering';

/** The columns of the Services menu. To add a service, add an entry to its group's file. */
const groups = [approvals, compliance, engineering, advice];

export const services: SeedDocument[] = [
  ...inOrder(groups.map(groupDocument)),
  ...inOrder(groups.flatMap(serviceDocuments)),
];
