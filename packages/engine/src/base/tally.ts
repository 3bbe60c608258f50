import type { Diagnostic } from './diagnostic';
import { counted } from './numbers';

/** "2 errors and 1 warning", or "no problems". */
export function tally(diagnostics: readonly Diagnostic[]): string {
  const errors = diagnostics.filter(({ severity }) => severity === 'error').length;
  const warnings = diagnostics.length - errors;
  return (
    [errors && counted(errors, 'error'), warnings && counted(warnings, 'warning')].filter(Boolean).join(' and ') ||
    'no problems'
  );
}
