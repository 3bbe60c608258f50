import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { CLI, folderWith, here, interleaved, runNode } from './measure.mjs';

export async function rows() {
  const folder = folderWith(readFileSync(here('../cases/play/zoo-month.yaml'), 'utf8'));
  const reports = new Set();
  const withJobs = (jobs) => () => {
    const { seconds, stdout } = runNode([
      CLI,
      'simulate',
      folder,
      '--runs=200000',
      '--seed=1',
      `--jobs=${jobs}`,
      '--format=json',
    ]);
    reports.add(JSON.stringify({ ...JSON.parse(stdout), seconds: 0 }));
    return seconds;
  };
  const { one, two } = await interleaved({ one: withJobs(1), two: withJobs(2) }, 3);
  assert.equal(reports.size, 1);
  return [
    {
      work: '`simulate --jobs 2` against `--jobs 1`, 200,000 zoo months',
      value: one / two,
      least: 1.6,
      from: [
        [two, 's'],
        [one, 's'],
      ],
    },
  ];
}
