/** Runs the Cypress specs against a new site and a loopback mail API. It needs the Cypress app. */
import './build';
import { startMailApi } from '../tests/support/mail-api';
import { startSite } from '../tests/support/site';
import { runTool } from './run-tool';

const mail = await startMailApi();
const site = await startSite({ MAIL_API_URL: mail.url, ENQUIRY_TO: 'enquiries@ermc.test' });
try {
  const args = ['run', '--config', `baseUrl=${site.url}`, '--env', `mailApi=${mail.url}`];
  await runTool('cypress', args, { CYPRESS_CRASH_REPORTS: '0' });
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
} finally {
  await Promise.all([site.remove(), mail.close()]);
}
