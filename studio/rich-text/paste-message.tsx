import { Stack, useToast } from '@sanity/ui';
import { withdrawnToast } from '../connection/commands';

const ID = 'paste';

/** Tells staff what a paste left out or changed. With no notes, it takes the last message away. */
export function usePasteMessage(): (notes: string[], wasPasted: boolean) => void {
  const toast = useToast();
  return (notes, wasPasted) => {
    if (notes.length === 0) return void toast.push(withdrawnToast(ID));
    toast.push({
      id: ID,
      status: 'warning',
      closable: true,
      duration: 60_000,
      title: wasPasted ? 'Pasted, with some changes' : 'Nothing was pasted',
      description: (
        <Stack as="span" space={3} marginTop={1}>
          {notes.map((note) => (
            <span key={note}>{note}</span>
          ))}
        </Stack>
      ),
    });
  };
}
