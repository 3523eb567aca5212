export { loadSuggestions as loader } from '~/features/compliance/trades/finder-files.server';
