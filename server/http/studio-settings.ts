/** What the Studio is told at run time. Nothing here is a secret. */
export interface StudioSettings {
  hosted: boolean;
  projectId: string;
  dataset: string;
  apiHost?: string;
}
