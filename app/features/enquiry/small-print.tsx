import type { ReactNode } from 'react';
import { Note } from '~/ui/heading';
import { TRAP_FIELD } from './fields';

interface SmallPrintProps {
  notice?: string;
  /** Sent along as hidden fields. */
  hidden: Record<string, string | undefined>;
}

/** What every form carries: the privacy notice, its hidden fields and the trap for robots. */
export function SmallPrint({ notice, hidden }: SmallPrintProps): ReactNode {
  return (
    <Note>
      {notice} {/* In a new tab, so that what was typed is still here afterwards. */}
      <a href="/terms/privacy" target="_blank">
        Privacy Policy
      </a>
      {Object.entries({ ...hidden, notice }).map(
        ([name, value]) => value && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <input
        type="text"
        name={TRAP_FIELD}
        autoComplete="off"
        aria-label="Leave this empty"
        hidden
      />
    </Note>
  );
}
