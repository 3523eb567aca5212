import { CompiledQuery, type KyselyPlugin } from 'kysely';
import { expect, it } from 'vitest';
import { openTestEnquiries } from '../../../../tests/support/enquiries';
import { createDatabase } from '../../../../tests/support/records';
import { DESK } from '../../../../tests/support/staff';
import { STATUSES } from '../enquiry';
import { readBatch, type Filter } from './search';

const FILTERS: Filter[] = [
  ...STATUSES.map((status) => ({ status })),
  ...(['mine', 'overdue', 'unassigned'] as const).map((view) => ({ view })),
];

// SQLite plans without statistics, so an empty table shows what a full one would do.
it.each(['admin', 'consultant'] as const)(
  "reads each of the %s's views from an index, in order",
  async (role) => {
    const { store } = await openTestEnquiries(await createDatabase());
    let last = CompiledQuery.raw('');
    const noting: KyselyPlugin = {
      transformQuery({ node, queryId }) {
        last = store.getExecutor().compileQuery(node, queryId);
        return node;
      },
      transformResult: async ({ result }) => result,
    };

    for (const filter of FILTERS) {
      await readBatch(store.withPlugin(noting), { ...DESK, role }, filter, 25);
      const plan = CompiledQuery.raw(`explain query plan ${last.sql}`, [...last.parameters]);
      const steps = JSON.stringify((await store.executeQuery(plan)).rows);
      expect(steps, JSON.stringify(filter)).toContain('SEARCH enquiry USING');
      expect(steps, JSON.stringify(filter)).not.toMatch(/SCAN|TEMP B-TREE/);
    }
  },
);
