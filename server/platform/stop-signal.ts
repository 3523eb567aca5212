const WATCH_EVERY_MS = 200;

/** Read as early as we can, since it changes when that parent ends. */
const parent = process.ppid;

/** `npm start`, `npm run ermc -- start` and `npx ermc start`, but no script that detaches us. */
const isRunByNpm = /\bermc["']?( start)?$/.test(process.env.npm_lifecycle_script ?? '');

/** Resolves, with the reason, when the process is told to stop. */
export function stopSignal(): Promise<string> {
  return new Promise((resolve) => {
    // The handlers stay on: a terminal and npm each pass Ctrl+C along, and the second must not kill.
    process.on('SIGINT', resolve).on('SIGTERM', resolve);
    if (!isRunByNpm) return;
    // npm passes SIGTERM to the shell that it ran us in. Debian's ends without passing it on, and
    // would leave us holding the port and the data folder.
    setInterval(() => process.ppid !== parent && resolve("npm's exit"), WATCH_EVERY_MS).unref();
  });
}
