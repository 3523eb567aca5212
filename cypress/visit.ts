/** Opens a page and waits until its scripts have taken over. */
export function visit(path: string): void {
  cy.visit(path);
  cy.get('html[data-hydrated]');
}
