export { loadSectorsJson as loader } from '~/features/compliance/trades/finder-files.server';
