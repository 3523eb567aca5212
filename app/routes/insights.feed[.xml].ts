export { loadFeed as loader } from '~/features/insights/feed.server';
