import { chromium } from 'playwright-core';
import { findProgram } from './find-program.mjs';

export const executablePath = findProgram('chromium', 'chromium-browser', 'google-chrome');

export function launchChromium() {
  if (!executablePath) throw new Error('This needs Chromium on the PATH.');
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}
