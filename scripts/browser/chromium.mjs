import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

/** The browser on the PATH, if there is one. Nothing here downloads any. */
export const executablePath = ['chromium', 'chromium-browser', 'google-chrome']
  .flatMap((name) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export function launchChromium() {
  if (!executablePath) throw new Error('This needs Chromium on the PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}
