import type { Notice } from '@turnwright/engine';
import { painterFor, printable } from './style';

export const Status = { ok: 0, problem: 1, wrongCall: 2, inexact: 3 } as const;

export function reportNotice({ message, help }: Notice, severity: 'error' | 'warning' = 'warning'): void {
  const paint = painterFor(process.stderr);
  const label = paint(['bold', severity === 'error' ? 'red' : 'yellow'], severity);
  process.stderr.write(
    `${label}: ${printable(message)}\n${help ? `${paint('bold', 'help')}: ${printable(help)}\n` : ''}`,
  );
}
