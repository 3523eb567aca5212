interface Grouped<Group, Service> {
  /** Absent only when there are no groups at all. */
  group?: Group;
  members: Service[];
}

/** Sorts services under their groups. One without a group joins the last, so none goes unlisted. */
export function groupServices<
  Group extends { _id: string },
  Service extends { group: string | null },
>(groups: Group[], services: Service[]): Grouped<Group, Service>[] {
  const grouped = groups.map((group): Grouped<Group, Service> => ({ group, members: [] }));
  if (grouped.length === 0) grouped.push({ members: [] });
  for (const service of services) {
    const home = grouped.find(({ group }) => group?._id === service.group) ?? grouped.at(-1);
    home?.members.push(service);
  }
  return grouped.filter(({ members }) => members.length > 0);
}
