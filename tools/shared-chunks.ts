import type { Rollup } from 'vite';

/** Each chunk takes what its roots import statically, less what an earlier chunk has taken. */
const ROOTS = {
  shell: [
    'entry.client.tsx',
    'root.tsx',
    // Pages that have no sections use these too.
    'careers/terms.ts',
    'compliance/screens/deadline.tsx',
    'enquiry/small-print.tsx',
    'enquiry/use-enquiry-form.tsx',
    'ui/alert.tsx',
    'ui/field.tsx',
    'ui/masthead.tsx',
    'ui/blog-card.tsx',
    'ui/project-card.tsx',
    'ui/rich-text.tsx',
  ],
  sections: ['sections/page.tsx'],
};

/**
 * Left alone, Rollup cuts the code that routes share into some thirty small files, and each is
 * compressed by itself. Two files are several kilobytes smaller, and cost a phone fewer requests.
 */
export function sharedChunks(): Rollup.GetManualChunk {
  let chunkOf: Map<string, string> | undefined;

  return (id, { getModuleIds, getModuleInfo }) => {
    if (!chunkOf) {
      const found = (chunkOf = new Map<string, string>());
      const take = (module: string, chunk: string): void => {
        if (found.has(module)) return;
        found.set(module, chunk);
        for (const imported of getModuleInfo(module)?.importedIds ?? []) take(imported, chunk);
      };
      for (const [chunk, roots] of Object.entries(ROOTS)) {
        for (const module of getModuleIds()) {
          if (roots.some((root) => module.endsWith(`/app/${root}`))) take(module, chunk);
        }
      }
    }
    return chunkOf.get(id);
  };
}
