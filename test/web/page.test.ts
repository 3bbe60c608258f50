// One file, so that all of these share one browser.
import { afterAll, afterEach, describe } from 'vitest';
import { executablePath } from '../../scripts/browser/chromium.mjs';
import { executablePath as firefoxPath } from '../../scripts/browser/firefox.mjs';
import { closeBrowser, expectNoTrouble } from './browser';
import { access } from './cases/access';
import { firefox } from './cases/firefox';
import { handling } from './cases/handling';
import { keeping } from './cases/keeping';
import { layout } from './cases/layout';
import { playing } from './cases/playing';
import { portable } from './cases/portable';
import { safety } from './cases/safety';
import { showing } from './cases/showing';
import { stage } from './cases/stage';

if (!executablePath) process.stderr.write('Skipping the tests of the web page: there is no Chromium on the PATH.\n');
afterEach(expectNoTrouble);
afterAll(closeBrowser);

describe.skipIf(!executablePath)('in Chromium', () => {
  describe('playing', playing);
  describe('showing', showing);
  describe('layout', layout);
  describe('handling', handling);
  describe('the stage', stage);
  describe('keeping', keeping);
  describe('access', access);
  describe('safety', safety);
  describe('the portable packages', portable);
});
describe.skipIf(!firefoxPath)('in Firefox', firefox);
