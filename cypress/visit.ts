/** Opens a page and waits until its script has run. */
export function visit(path: string): void {
  cy.visit(path);
  cy.get('html[data-scripted]');
}
