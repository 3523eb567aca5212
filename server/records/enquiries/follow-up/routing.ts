import { storable } from '../../../platform/text';
import { BY_THE_SITE, type EnquiryRow, type Store } from '../tables';
import { findOwner, inTurn } from './owners';
import { recordEvent } from './record-change';

export interface Service {
  /** Of its document, which outlasts a change of title. */
  id: string;
  title: string;
}

export interface Route extends Service {
  ownerId: string | null;
  isPublished: boolean;
}

/** Who gets the new leads for each service. Nothing here asks the dataset. */
export interface Routing {
  /** Takes the published services. A renamed one keeps its owner. */
  follow(published: Service[]): Promise<void>;
  /** Every published service, and then any other that has an owner. */
  list(): Promise<Route[]>;
  /** Gives services, by id, an owner or none. It is false, and does nothing, if one of those has left. */
  set(owners: ReadonlyMap<string, string | null>): Promise<boolean>;
}

export function createRouting(store: Store): Routing {
  let services: Service[] = [];
  const readRoutes = (db: Store) =>
    db
      .selectFrom('enquiry_routing')
      .select(['service_id as id', 'service as title', 'owner_id as ownerId'])
      .orderBy('service')
      .execute();

  async function list(db: Store): Promise<Route[]> {
    const routes = await readRoutes(db);
    const owners = new Map(routes.map(({ id, ownerId }) => [id, ownerId]));
    const withdrawn = routes.filter((route) => !services.some(({ id }) => id === route.id));
    return [
      ...services.map((each) => ({
        ...each,
        ownerId: owners.get(each.id) ?? null,
        isPublished: true,
      })),
      ...withdrawn.map((route) => ({ ...route, isPublished: false })),
    ];
  }

  return {
    async follow(published) {
      services = published.map(({ id, title }) => ({ id, title: storable(title).trim() }));
      for (const route of await readRoutes(store)) {
        const service = services.find(({ id }) => id === route.id)?.title;
        if (!service || service === route.title) continue;
        const renamed = store.updateTable('enquiry_routing').set({ service });
        await renamed.where('service_id', '=', route.id).execute();
      }
    },

    list: () => list(store),

    set: (owners) =>
      inTurn(store, async (db) => {
        for (const id of new Set(owners.values())) {
          if (id && !(await findOwner(db, id))) return false;
        }
        for (const { id: service_id, title: service } of await list(db)) {
          const owner_id = owners.get(service_id);
          if (owner_id === undefined) continue;
          await db.deleteFrom('enquiry_routing').where('service_id', '=', service_id).execute();
          if (!owner_id) continue;
          await db
            .insertInto('enquiry_routing')
            .values({ service_id, service, owner_id })
            .execute();
        }
        return true;
      }),
  };
}

/** Gives a lead to whoever gets its service's leads, if anyone does. */
export async function routeLead(
  db: Store,
  { id, service }: Pick<EnquiryRow, 'id' | 'service'>,
): Promise<void> {
  if (!service) return;
  const route = await db
    .selectFrom('enquiry_routing')
    .select('owner_id')
    .where('service', '=', service)
    .orderBy('service_id')
    .executeTakeFirst();
  const owner = route && (await findOwner(db, route.owner_id));
  if (!owner) return;
  await db.updateTable('enquiry').set('owner_id', owner.id).where('id', '=', id).execute();
  const change = { author: BY_THE_SITE, was: '', became: owner.name };
  await recordEvent(db, { ...change, enquiry_id: id, field: 'owner' });
}
