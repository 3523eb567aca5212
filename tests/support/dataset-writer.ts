// A process to be killed: it writes pairs of documents for ever, and reports each acknowledgement.
import { startDataset } from './dataset';

const { client } = await startDataset({ dir: process.argv[2] });
for (let count = 1; ; count++) {
  await client
    .transaction()
    .createOrReplace({ _id: 'left', _type: 'tally', count })
    .createOrReplace({ _id: 'right', _type: 'tally', count })
    .commit();
  process.send!(count);
}
