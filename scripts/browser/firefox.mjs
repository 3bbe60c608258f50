import { findProgram } from './find-program.mjs';

export const executablePath = findProgram('firefox-esr', 'firefox');

/** Puppeteer drives Firefox as its makers ship it, where Playwright needs a patched build. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core');
  return launch({ browser: 'firefox', executablePath, timeout: 120_000 });
}
