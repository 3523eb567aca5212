import { Form, Link, useLocation, useNavigation, useSubmit } from '@remix-run/react';
import type { ChangeEvent, ReactNode } from 'react';
import styled from 'styled-components';
import { DESKTOP, PHONE } from '~/ui/breakpoints';
import { Icon } from '~/ui/icon';
import type { InboxPage } from '../../../server/records/enquiries';
import { MAX_SEARCH_LENGTH, withParams } from './filter';
import { showCount, STATUS_LABELS, VIEW_LABELS } from './labels';
import { Row, SmallButton, Stack } from './parts';
import { FOLDS, useFold } from './use-fold';

const Frame = styled(Stack)`
  ${FOLDS}

  ${PHONE} {
    gap: 0.5rem;

    nav {
      flex: 1 1 100%;
      gap: 0.25rem;
    }

    nav a {
      flex: auto;
      padding-inline: 0.5em;
      font-size: 0.8125rem;
    }
  }
`;

const Controls = styled(Form)`
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 0.5rem;

  > div {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.5rem;
  }

  input,
  select {
    width: 100%;
    min-width: 0;
    min-height: 2.75rem;
    padding-inline: 0.75rem;
    border: 1px solid var(--edge);
    border-radius: 0.75rem;
    background: var(--white);
    text-overflow: ellipsis;
  }

  button {
    flex: none;
  }

  ${DESKTOP} {
    grid-template-columns: minmax(0, 1fr) 15rem 15rem;

    > div {
      grid-column: auto;
    }
  }
`;

const SearchButton = styled(SmallButton)`
  ${PHONE} {
    width: 2.75rem;
    padding: 0;

    span {
      display: none;
    }
  }
`;

const Views = styled(Row)`
  justify-content: space-between;
`;

interface FiltersProps extends Pick<InboxPage, 'services' | 'counts'> {
  seesApplications: boolean;
}

export function Filters({ services, counts, seesApplications }: FiltersProps): ReactNode {
  // Where the page is going, so that a choice does not spring back while it loads.
  const { search } = useLocation();
  const params = new URLSearchParams(useNavigation().location?.search ?? search);
  const submit = useSubmit();
  const apply = (event: ChangeEvent<HTMLSelectElement>): void => submit(event.currentTarget.form);
  const valueOf = (name: string): string => params.get(name) ?? '';
  const counted: Record<string, number | undefined> = counts;
  const isNarrowed = ['service', 'show', 'status'].some(valueOf);
  const { isFolded, toggle } = useFold('Filter', isNarrowed);
  // A view and a status take each other's place: a view has only open leads.
  const links = (name: 'view' | 'status', labels: Record<string, string>): ReactNode =>
    Object.entries(labels).map(([value, label]) => (
      <SmallButton
        key={value}
        as={Link}
        $outline
        to={withParams(params, { view: '', status: '', [name]: value })}
        aria-current={value === valueOf(name) && Boolean(value || !valueOf('status'))}
      >
        {counted[value] ? `${label} (${showCount(counted[value])})` : label}
      </SmallButton>
    ));

  return (
    <Frame>
      <Controls role="search">
        <div>
          {/* The key puts it back in step with the address after Back or a link. */}
          <input
            key={valueOf('q')}
            type="search"
            name="q"
            aria-label="Search"
            placeholder="Name, phone, reference"
            maxLength={MAX_SEARCH_LENGTH}
            defaultValue={valueOf('q')}
          />
          <SearchButton aria-label="Search">
            <Icon name="search" /> <span>Search</span>
          </SearchButton>
          {toggle}
        </div>
        <select
          name="service"
          aria-label="Service"
          data-folded={isFolded}
          value={valueOf('service')}
          onChange={apply}
        >
          <option value="">Any service</option>
          {services.map((service) => (
            <option key={service} value={service}>
              {service}
            </option>
          ))}
        </select>
        <select
          name="show"
          aria-label="Show"
          data-folded={isFolded}
          value={valueOf('show')}
          onChange={apply}
        >
          <option value="">Everything</option>
          {seesApplications && (
            <>
              <option value="enquiry">Enquiries</option>
              <option value="application">Job applications</option>
            </>
          )}
          <option value="unsent">Not mailed</option>
        </select>
        <input type="hidden" name="status" value={valueOf('status')} />
        <input type="hidden" name="view" value={valueOf('view')} />
      </Controls>
      <Views>
        <Row as="nav" aria-label="View">
          {links('view', { '': 'All', ...VIEW_LABELS })}
        </Row>
        <Row as="nav" aria-label="Status" data-folded={isFolded}>
          {links('status', STATUS_LABELS)}
        </Row>
      </Views>
    </Frame>
  );
}
