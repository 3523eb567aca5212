#!/usr/bin/env node
// React and Express read this as they load, so it is set before anything is imported.
process.env.NODE_ENV = 'production';
await import('../build/cli/main.js');
