import { visit } from '../visit';

interface Mail {
  body: Record<string, string>;
}

/** Asks the loopback mail API until it has the mail from this address. */
function mailFrom(email: string, triesLeft = 20): Cypress.Chainable<Mail['body']> {
  return cy.request<string>(Cypress.env('mailApi') as string).then((response) => {
    const mail = (JSON.parse(response.body) as Mail[]).find(({ body }) => body.email === email);
    if (mail) return cy.wrap(mail.body);
    expect(triesLeft, `tries left to find the mail from ${email}`).to.be.above(0);
    return cy.wait(250).then(() => mailFrom(email, triesLeft - 1));
  });
}

describe('sending an enquiry', () => {
  it('reaches the mail API from the contact page', () => {
    visit('/contact');
    cy.get('input[name=name]').type('Kavitha');
    cy.get('input[name=email]').type('form@plant.in');
    cy.get('textarea[name=messsage]').type('Our consent lapses in March.');
    cy.contains('button', 'Send Message').should('not.have.attr', 'aria-disabled');
    cy.contains('button', 'Send Message').click();
    cy.contains('[role=alert]', 'Thanks for sending email. We will contact you soon!');
    mailFrom('form@plant.in').should('include', { messsage: 'Our consent lapses in March.' });
  });

  it('says what is missing', () => {
    visit('/contact');
    cy.contains('button', 'Send Message').click();
    cy.contains('[role=alert]', 'Please add all required details in the Contact Form!');
    cy.focused().should('have.attr', 'name', 'name');
  });

  it("names the service whose 'Connect Now' was clicked", () => {
    visit('/');
    cy.get('[aria-label="Connect Now: Annual Returns"]').click();
    cy.get('dialog[open]').within(() => {
      cy.get('input[name=name]').type('Kavitha');
      cy.get('input[name=email]').type('dialog@plant.in');
      cy.contains('button', 'Ok').click();
    });
    mailFrom('dialog@plant.in').should('include', { subject: 'Annual Returns' });
  });
});
