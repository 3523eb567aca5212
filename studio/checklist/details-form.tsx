import {
  Box,
  Button,
  Checkbox,
  Flex,
  Stack,
  Text,
  TextArea,
  TextInput,
  useToast,
} from '@sanity/ui';
import {
  useEffect,
  useId,
  useState,
  type ChangeEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import {
  pathToString,
  resolveConditionalProperty,
  useWorkspace,
  validateDocument,
  type SanityDocument,
  type SchemaType,
  type Workspace,
} from 'sanity';
import { draftIdOf } from '../../domain/document-ids';
import type { Finding } from '../../schemas/checklist';
import { fillingIn, type Answer, type Stored } from '../../schemas/checklist/changes';
import { nameOf } from '../../schemas/checklist/finding';
import { isPlaceholder } from '../../schemas/checklist/placeholders';
import { isObject, valueAt, type Step } from '../../schemas/document-fields';
import { Notice } from './check-card';
import { useSaving } from './content';

/** One placeholder, with what its schema says of its field. */
interface Question extends Finding {
  key: string;
  steps: Step[];
  title: string;
  isLong: boolean;
  isRequired: boolean;
  isReadOnly: boolean;
  /** What somebody's draft has in its place. */
  drafted?: string;
}

/** What is typed so far. Null is 'We have none'. */
type Typed = Record<string, string | null>;

/** Kept while staff are elsewhere in the Studio. */
const unsaved: Typed = {};

/** The type of each field on the way to a value. */
function typesAlong(
  type: SchemaType | undefined,
  value: unknown,
  [step, ...rest]: Step[],
): SchemaType[] {
  if (!type || step === undefined) return [];
  const inner = valueAt(value, [step]);
  const next =
    type.jsonType === 'array'
      ? (type.of.find(({ name }) => name === valueAt(inner, ['_type'])) ?? type.of[0])
      : type.jsonType === 'object'
        ? type.fields.find(({ name }) => name === step)?.type
        : undefined;
  return [...(next && typeof step === 'string' ? [next] : []), ...typesAlong(next, inner, rest)];
}

function questionOf(
  finding: Finding,
  stored: Stored,
  { schema, currentUser }: Workspace,
): Question {
  const { documentId, documentType, path, where, steps = [] } = finding;
  const document = stored.get(documentId) as SanityDocument;
  const types = typesAlong(schema.get(documentType), document, steps);
  const type = types.at(-1);
  const value = valueAt(document, steps);
  const drafted = valueAt(stored.get(draftIdOf(documentId)), steps);
  const parent = valueAt(document, steps.slice(0, -1));
  const titles = types.map(({ title }) => title).slice(-2);
  // An entry of a list, such as an office, goes by its own name.
  if (isObject(steps.at(-2)) && isObject(parent)) titles[0] = nameOf(parent) ?? titles[0];
  const isLink = steps.at(-1) === 'href' && titles.length > 1;
  const rules = [type?.validation].flat() as ({ isRequired?: () => boolean } | undefined)[];
  return {
    ...finding,
    steps,
    key: `${documentId} ${path}`,
    title: [
      ...(['siteSettings', 'navigation'].includes(documentType) ? [] : [where]),
      ...(isLink ? [`${titles[0]} link`] : titles),
    ].join(' › '),
    isLong: type?.name === 'text',
    isRequired: rules.some((rule) => rule?.isRequired?.()),
    isReadOnly: resolveConditionalProperty(type?.readOnly, {
      ...{ currentUser, document, parent, value },
      path: steps,
    }),
    drafted: typeof drafted === 'string' && drafted !== value ? drafted : undefined,
  };
}

/** What the field's own rules, as in the document's form, have against each answer. */
async function objections(
  answers: (Answer & Question)[],
  stored: Stored,
  workspace: Workspace,
): Promise<Record<string, string>> {
  const found: Record<string, string> = {};
  for (const { id, after } of fillingIn(stored, answers)) {
    const own = answers.filter(({ documentId }) => documentId === id);
    if (own.length === 0) continue;
    const document = after as SanityDocument;
    for (const marker of await validateDocument({ document, workspace, environment: 'studio' })) {
      const answer = own.find(({ path }) => path === pathToString(marker.path));
      if (answer && marker.level === 'error') found[answer.key] ??= marker.message;
    }
  }
  for (const { key, steps, value } of answers) {
    if (value && isPlaceholder(steps.findLast((step) => typeof step === 'string') ?? '', value)) {
      found[key] = 'This does not look real. Put in the real one, in full.';
    }
  }
  return found;
}

interface RowProps {
  question: Question;
  typed: string | null;
  problem?: string;
  onType: (typed: string | null) => void;
}

function Row({ question, typed, problem, onType }: RowProps): ReactElement {
  const { title, detail, drafted, isLong, isRequired, isReadOnly } = question;
  const id = useId();
  const input = {
    id,
    value: typed ?? '',
    disabled: isReadOnly || typed === null,
    customValidity: problem,
    'aria-describedby': `${id}-hint`,
    onChange: (event: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) =>
      onType(event.currentTarget.value),
  };
  return (
    <Stack space={3} role="group" aria-label={title}>
      <Flex align="center" gap={3}>
        <Box flex={1}>
          <Text as="label" htmlFor={id} size={1} weight="medium">
            {title}
          </Text>
        </Box>
        {!isRequired && !isReadOnly && (
          <Flex as="label" align="center" gap={2}>
            <Checkbox
              checked={typed === null}
              onChange={() => onType(typed === null ? '' : null)}
            />
            <Text size={1}>We have none</Text>
          </Flex>
        )}
      </Flex>
      {isLong ? <TextArea rows={3} {...input} /> : <TextInput {...input} />}
      <Text id={`${id}-hint`} size={1} muted style={{ overflowWrap: 'anywhere' }}>
        Now “{detail}”. {isReadOnly && 'Only an admin can change it.'}
        {!isReadOnly && drafted && `A waiting draft has “${drafted}”, which yours will replace.`}
      </Text>
      <Notice tone="critical">{problem}</Notice>
    </Stack>
  );
}

export function DetailsForm({
  findings,
  stored,
}: {
  findings: Finding[];
  stored: Stored;
}): ReactNode {
  const workspace = useWorkspace();
  const toast = useToast();
  const { save, isSaving, problem } = useSaving();
  const [typed, setTyped] = useState(unsaved);
  useEffect(() => void Object.assign(unsaved, typed), [typed]);
  const [problems, setProblems] = useState<Record<string, string>>({});

  const questions = findings
    .filter(({ steps }) => steps)
    .map((finding) => questionOf(finding, stored, workspace))
    .sort(
      (a, b) => Number(b.documentId === 'siteSettings') - Number(a.documentId === 'siteSettings'),
    );
  const answers = questions.flatMap((question) => {
    const value = typed[question.key]
      ?.replace(/[\u200b\u200e\u200f\u202a-\u202e\ufeff]/g, '')
      .trim();
    return value || typed[question.key] === null ? { ...question, value } : [];
  });
  if (questions.length === 0) return null;

  async function submit(): Promise<void> {
    const changes = await save(async (now) => {
      const found = await objections(answers, now, workspace);
      setProblems(found);
      return Object.keys(found).length > 0 ? [] : fillingIn(now, answers);
    });
    if (changes?.length) toast.push({ status: 'success', title: 'Saved, and on the site' });
  }

  const refused = questions.filter(({ key }) => problems[key]).map(({ title }) => title);
  return (
    <Stack
      as="form"
      noValidate
      space={5}
      padding={3}
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
      }}
    >
      {questions.map((question) => (
        <Row
          key={question.key}
          question={question}
          typed={typed[question.key] === undefined ? '' : (typed[question.key] ?? null)}
          problem={problems[question.key]}
          onType={(value) => {
            setTyped({ ...typed, [question.key]: value });
            setProblems({ ...problems, [question.key]: '' });
          }}
        />
      ))}
      <Stack space={3}>
        <Notice tone="critical">
          {refused.length > 0
            ? `Nothing is saved yet. Look again at: ${refused.join(', ')}.`
            : problem}
        </Notice>
        <Flex align="center" gap={3}>
          <Button
            type="submit"
            tone="primary"
            text="Save and publish"
            disabled={answers.length === 0}
            loading={isSaving}
          />
          <Box flex={1}>
            <Text size={1} muted>
              What you leave empty stays on this list.
            </Text>
          </Box>
        </Flex>
      </Stack>
    </Stack>
  );
}
