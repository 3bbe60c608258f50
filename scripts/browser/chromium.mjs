import { chromium } from 'playwright-core';
import { findProgram } from './find-program.mjs';

// The headless shell has no window of its own to draw, and so runs the tests in about three quarters of the time.
export const executablePath = findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome');

export function launchChromium() {
  if (!executablePath) throw new Error('This needs Chromium on the PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}
