import { expect, test } from 'vitest';
import { turnwright } from '../../support/cli';

test('list names each bundled pack with its title', () => {
  const { status, stdout } = turnwright(['list']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^zoo +Zoo Tycoon$/m);
});
