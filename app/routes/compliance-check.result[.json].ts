export { loadResultJson as loader } from '~/features/compliance/result/result-files.server';
