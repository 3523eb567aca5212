export { loadFeed as loader } from '~/insights/feed.server';
