import { RocketIcon } from '@sanity/icons';
import { Box, Card, Container, Heading, Spinner, Stack, Text } from '@sanity/ui';
import { useEffect, useState, type ReactElement } from 'react';
import { useDocumentStore, type Tool } from 'sanity';
import { launchChecklist, type Check, type ContentDocument } from '../../schemas/checklist';
import { CONTENT_QUERY } from '../../schemas/document-fields';
import { API_VERSION, settings } from '../settings';
import { CheckCard } from './check-card';

/** The checklist for the published content, kept up to date as people publish. */
function useChecklist(): Check[] | Error | undefined {
  const store = useDocumentStore();
  const [checks, setChecks] = useState<Check[] | Error>();
  useEffect(() => {
    const query = { fetch: CONTENT_QUERY, listen: '*[!(_id in path("drafts.**"))]' };
    const subscription = store
      .listenQuery(query, {}, { apiVersion: API_VERSION, perspective: 'published' })
      .subscribe({
        next: (documents: ContentDocument[]) => setChecks(launchChecklist(documents, settings)),
        error: (error: unknown) => setChecks(new Error(String(error))),
      });
    return () => subscription.unsubscribe();
  }, [store]);
  return checks;
}

function Checks({ checks }: { checks: Check[] }): ReactElement {
  const done = checks.filter((check) => check.done).length;
  return (
    <Stack space={4}>
      <Text muted>
        {done === checks.length
          ? 'Everything is done. The site is ready to go live.'
          : `${done} of ${checks.length} done. A line leaves the list when you publish its change.`}
      </Text>
      {checks.map((check) => (
        <CheckCard key={check.name} check={check} />
      ))}
    </Stack>
  );
}

function LaunchChecklist(): ReactElement {
  const checks = useChecklist();
  return (
    <Card height="fill" overflow="auto">
      <Container width={1}>
        <Box paddingX={4} paddingY={5}>
          <Stack space={4}>
            <Heading as="h1">Launch checklist</Heading>
            {!checks ? (
              <Spinner muted />
            ) : checks instanceof Error ? (
              <Text>The content could not be read. Reload the page. ({checks.message})</Text>
            ) : (
              <Checks checks={checks} />
            )}
          </Stack>
        </Box>
      </Container>
    </Card>
  );
}

export const checklistTool: Tool = {
  name: 'checklist',
  title: 'Launch checklist',
  icon: RocketIcon,
  component: LaunchChecklist,
};
