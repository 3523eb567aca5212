import type { Inbox } from '../../../../server/records/enquiries';
import { STATUS_LABELS } from '../labels';
import { describeChange } from './describe-change';
import { FIELD_NAMES, isSame, readFields, readSeen, textsOf, type Texts } from './fields';

export const OWNER_HAS_LEFT = 'That person is no longer on the staff.';

export interface Unsaved {
  problem: string;
  errors?: Texts;
  /** The fields that the person changed, as they typed them. */
  typed: Texts;
  /** What they have now been shown in those fields. */
  seen: Texts;
}

/** Saves the fields that differ from what the form was drawn with, or says why it saved none. */
export async function saveFollowUp(
  inbox: Inbox,
  id: string,
  field: (name: string) => string,
): Promise<Unsaved | undefined> {
  const drawn = readSeen(field('before'));
  const changed = FIELD_NAMES.filter((name) =>
    name === 'status'
      ? field(name)
      : name in drawn && !isSame(name, field(name), drawn[name] ?? ''),
  );
  const only = (texts: Texts): Texts =>
    Object.fromEntries(changed.flatMap((name) => (name in texts ? [[name, texts[name]]] : [])));
  const kept = {
    typed: Object.fromEntries(changed.map((name) => [name, field(name)])),
    seen: only(drawn),
  };
  const marked = (errors: Texts): Unsaved => ({
    ...kept,
    errors,
    problem: 'Nothing was saved. Correct what is marked.',
  });

  const { values: wanted, errors } = readFields(kept.typed);
  if (Object.keys(errors).length > 0) return marked(errors);
  if (wanted.status && wanted.status !== 'closed') delete wanted.lostReason;
  const done = await inbox.change(id, { wanted, seen: readFields(kept.seen).values });
  if (done.outcome === 'no-such-owner') return marked({ ownerId: OWNER_HAS_LEFT });
  if (done.outcome === 'absent') return { ...kept, problem: 'This has been erased or locked.' };
  if (done.outcome !== 'overtaken') return undefined;

  const news = done.unseen.map(describeChange).join(' ');
  const button = wanted.status ? STATUS_LABELS[wanted.status] : 'Save';
  return {
    ...kept,
    seen: only(textsOf(done.now)),
    problem: `Nothing was saved, because this lead changed while you had it open. ${news} Press ${button} again if you still want your change.`,
  };
}
