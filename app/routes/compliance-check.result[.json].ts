export { loadResultJson as loader } from '~/compliance/result-files.server';
