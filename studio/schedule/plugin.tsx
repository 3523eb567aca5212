import { ClockIcon } from '@sanity/icons';
import { Button, Stack } from '@sanity/ui';
import { createContext, use, useState, type ReactElement } from 'react';
import {
  definePlugin,
  FormRow,
  useEditState,
  type DocumentLayoutProps,
  type InputProps,
  type Plugin,
  type WorkspaceOptions,
} from 'sanity';
import {
  ACTIONS,
  hasEffect,
  isWaiting,
  mustStay,
  standingAfter,
  type Schedule,
} from '../../domain/schedule';
import { publishedIdOf } from '../../domain/document-ids';
import { ScheduleDialog, type Choice } from './dialog';
import { useDraftFault } from './draft-fault';
import { DocumentNotice } from './notice';
import { useSchedules, WithSchedules } from './schedules';

interface Open {
  id: string;
  type: string;
  /** Its own. Nothing until they have been read. */
  schedules: Schedule[] | undefined;
}

const OpenDocument = createContext<Open | undefined>(undefined);

function WithOwnSchedules(props: DocumentLayoutProps): ReactElement {
  const id = publishedIdOf(props.documentId);
  const schedules = useSchedules()?.filter(({ documentId }) => documentId === id);
  const open = { id, type: props.documentType, schedules };
  return <OpenDocument value={open}>{props.renderDefault(props)}</OpenDocument>;
}

/** Puts a document's schedules above its fields. */
function WithBanner(props: InputProps): ReactElement {
  const open = use(OpenDocument);
  if (props.id !== 'root' || open?.type !== props.schemaType.name)
    return props.renderDefault(props);
  return (
    <>
      {open.schedules?.[0] && (
        <FormRow>
          <Stack space={2} marginBottom={4}>
            {open.schedules.map((schedule) => (
              <DocumentNotice key={schedule.id} schedule={schedule} type={open.type} />
            ))}
          </Stack>
        </FormRow>
      )}
      {props.renderDefault(props)}
    </>
  );
}

function ScheduleButton({ id, type, schedules }: Open): ReactElement {
  const { draft, published } = useEditState(id, type);
  const draftFault = useDraftFault(id, type);
  const [isAsking, setAsking] = useState(false);
  const now = { draft: Boolean(draft), published: Boolean(published) };
  const last = standingAfter(schedules?.filter(isWaiting) ?? [], now);

  const [first, ...others] = ACTIONS.filter((action) => action === 'publish' || !mustStay(id, type))
    .map((action): Choice => ({
      action,
      schedule: schedules?.find((one) => one.action === action),
    }))
    .filter(({ action }) => hasEffect(action, now) || hasEffect(action, last));
  return (
    <>
      <Button
        mode="bleed"
        tone={schedules?.some(isWaiting) ? 'primary' : 'default'}
        icon={ClockIcon}
        text="Schedule"
        fontSize={1}
        padding={2}
        gap={2}
        disabled={!schedules || !first}
        onClick={() => setAsking(true)}
      />
      {isAsking && first && (
        <ScheduleDialog
          documentId={id}
          choices={[first, ...others]}
          draftFault={draftFault}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

function BesidePublish(): ReactElement | undefined {
  const open = use(OpenDocument);
  return open && <ScheduleButton {...open} />;
}

/** The banner on a document, and the list of schedules that it and the sidebar read. */
export const schedule: Plugin = definePlugin({
  name: 'schedule',
  studio: { components: { layout: WithSchedules } },
  form: { components: { input: WithBanner } },
  document: {
    components: { unstable_layout: WithOwnSchedules },
    newDocumentOptions: (options) =>
      options.filter(({ templateId }) => templateId !== 'scheduledChange'),
  },
});

/** These belong to the workspace, because Sanity's own plugins come after ours and would undo them. */
export const scheduleOptions: Partial<WorkspaceOptions> = {
  // The one place beside Publish. Every action but the first is put away in a menu.
  __internal_tasks: { footerAction: <BesidePublish /> },
  // Hosted Sanity's own would be a second Schedule, with none of this site's rules.
  scheduledDrafts: { enabled: false },
  scheduledPublishing: { enabled: false },
};
