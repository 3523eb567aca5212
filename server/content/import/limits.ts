import { LIMITS as DATASET_LIMITS, MB } from '../../dataset/limits';

/** What one import may hold. docs/importing.md lists them. */
export const LIMITS = {
  archiveBytes: 2048 * MB,
  archiveEntries: 50_000,
  dataBytes: 200 * MB,
  documents: 100_000,
  wordPressBytes: 100 * MB,
  posts: 10_000,
  postBytes: 1 * MB,
  documentBytes: DATASET_LIMITS.documentBytes,
  documentDepth: DATASET_LIMITS.documentDepth,
  imageBytes: DATASET_LIMITS.imageBytes,
  fileBytes: DATASET_LIMITS.fileBytes,
  downloadSeconds: 60,
} as const;

export function inMegabytes(bytes: number): string {
  return `${bytes / MB} MB`;
}
