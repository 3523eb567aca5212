import { visit } from '../visit';

describe('finding a service', () => {
  it('goes from the phone menu to its page', () => {
    cy.viewport(360, 740);
    visit('/');
    cy.get('summary[aria-label=Menu]').click();
    cy.get('summary[aria-label="Services menu"]').click();
    cy.contains('header a', 'Consent Management').click();
    cy.location('pathname').should('equal', '/services/consent-management');
    cy.get('input[name=subject]').should('have.value', 'Consent Management');
  });

  it('shows the error page for an unknown address', () => {
    cy.visit('/nowhere', { failOnStatusCode: false });
    cy.get('main').should('have.text', 'error works!');
  });
});
