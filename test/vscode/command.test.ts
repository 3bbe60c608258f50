import { readFileSync, symlinkSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { findCommand } from '../../packages/vscode/src/command';
import { folderWith, ROOT } from '../support/cli';

test("the command is found behind npm's link or its shell scripts, and never by a relative path", () => {
  const script = 'npm/node_modules/turnwright/dist/cli.js';
  const root = folderWith({ 'bin/node': '', 'npm/turnwright': '#!/bin/sh', [script]: '' });
  const [bin, npm] = [join(root, 'bin'), join(root, 'npm')];
  const expected = { command: join(bin, 'node'), args: [join(root, script)] };
  expect(findCommand('', [bin, npm].join(delimiter))).toEqual(expected);
  expect(findCommand('', [bin, relative('.', npm)].join(delimiter))).toBeUndefined();
  expect(findCommand(join(root, script), bin)).toEqual(expected);
  expect(findCommand(relative('.', join(root, script)), bin)).toBeUndefined();
  symlinkSync(join(root, script), join(bin, 'turnwright'));
  expect(findCommand('', bin)).toEqual(expected);
});

test('no workspace can change a setting of the extension', () => {
  const { contributes } = JSON.parse(readFileSync(join(ROOT, 'packages/vscode/package.json'), 'utf8'));
  expect(Object.values<any>(contributes.configuration.properties).map(({ scope }) => scope)).toEqual([
    'machine',
    'machine',
  ]);
});
