export { loadResultJson as loader } from '~/features/compliance/result-files.server';
