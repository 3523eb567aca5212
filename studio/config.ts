import { DocumentsIcon, EyeOpenIcon } from '@sanity/icons';
import { defineConfig, type WorkspaceOptions } from 'sanity';
import { presentationTool } from 'sanity/presentation';
import { structureTool } from 'sanity/structure';
import { documentRules } from './actions/document-rules';
import { checklistTool } from './checklist/tool';
import { documentPane } from './components/document-pane';
import { Logo } from './components/logo';
import { SlugTidier } from './components/slug-tidier';
import { ToolMenu } from './components/tool-menu';
import { typedDates } from './components/typed-date';
import { clientOptions } from './connection/client';
import { connection } from './connection/plugin';
import { embeddedOptions } from './embedded/options';
import { UploadRefusals } from './embedded/upload-refusals';
import { previewOptions } from './preview/options';
import { redirectFrom } from './redirects/entry';
import { schedule, scheduleOptions } from './schedule/plugin';
import { studioTypes } from './schema';
import { settings } from './settings';
import { sidebar } from './sidebar/sidebar';
import { wording } from './wording';

export const config: WorkspaceOptions = defineConfig({
  ...clientOptions,
  ...(!settings.hosted && embeddedOptions),
  ...scheduleOptions,
  name: 'default',
  title: 'Website',
  icon: Logo,
  basePath: '/studio',
  projectId: settings.projectId,
  dataset: settings.dataset,
  schema: { types: studioTypes, templates: (templates) => [...templates, redirectFrom] },
  plugins: [
    structureTool({ title: 'Content', icon: DocumentsIcon, structure: sidebar }),
    presentationTool({ title: 'Preview', icon: EyeOpenIcon, ...previewOptions }),
    documentRules(),
    schedule(),
    connection(),
    documentPane(),
    typedDates(),
  ],
  tools: (tools) => [...tools, checklistTool],
  i18n: { bundles: wording },
  form: { components: { input: SlugTidier } },
  studio: {
    components: { toolMenu: ToolMenu, layout: settings.hosted ? undefined : UploadRefusals },
  },
});
