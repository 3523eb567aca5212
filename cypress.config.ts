import { defineConfig } from 'cypress';

export default defineConfig({
  // tools/test-cypress.ts starts a site, and passes its address and its mail API's.
  e2e: { supportFile: false, specPattern: 'cypress/e2e/*.cy.ts' },
  viewportWidth: 1280,
  viewportHeight: 800,
});
