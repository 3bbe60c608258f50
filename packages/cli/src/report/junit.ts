import type { Diagnostic } from '@turnwright/engine';
import { prettyDiagnostics } from './pretty';
import { printable } from './style';
import { countOf, titleOf, type ReportedTest } from './test-results';

const reference = (character: string): string => `&#${character.charCodeAt(0)};`;

/** XML has no way to write most control characters, or half of a surrogate pair. */
function escaped(text: string): string {
  return printable(text)
    .replace(/[\ufffe\uffff\p{Surrogate}]/gu, '\ufffd')
    .replace(/[&<>"]|#(?=#\[)|(?<=^\s*):(?=:)/gm, reference);
}

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value)).replace(/[\n\t]/g, reference)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}\n`;
}

function problemElement(name: 'failure' | 'error', diagnostics: readonly Diagnostic[]): string {
  const { message, code } = diagnostics[0]!;
  return element(name, { message, type: code }, escaped(prettyDiagnostics(diagnostics).trimEnd()));
}

/** Readers key a test by its name, and would merge two that share one. The later ones get a number. */
function uniqueNames(results: readonly ReportedTest[]): string[] {
  const taken = new Set<string>();
  const counts = new Map<string, number>();
  return results.map((result) => {
    const title = escaped(titleOf(result));
    let suffix = '';
    for (let count = counts.get(title) ?? 1; taken.has(title + suffix); counts.set(title, count))
      suffix = ` (${++count})`;
    taken.add(title + suffix);
    return titleOf(result) + suffix;
  });
}

function testCase(result: ReportedTest, name: string): string {
  const { pack, file, line, seconds, status, diagnostics, notes } = result;
  const inside = [
    status === 'skipped'
      ? element('skipped', { message: notes[0] ?? 'It is no rule, and a mod may rightly alter it.' })
      : '',
    status === 'failed' ? problemElement('failure', diagnostics) : '',
    notes.length > 0 ? element('system-out', {}, escaped(notes.join(', '))) : '',
  ].join('');
  const attributes = { name, classname: pack, file, line, time: seconds.toFixed(3) };
  return element('testcase', attributes, inside && `\n${inside}`);
}

/** JUnit XML. A pack with errors is one test case with an error, so that the report is never empty and green. */
export function junitReport(name: string, results: readonly ReportedTest[], errors: readonly Diagnostic[]): string {
  const cases = uniqueNames(results).map((unique, index) => testCase(results[index]!, unique));
  if (errors.length > 0)
    cases.push(
      element('testcase', { name: 'The pack loads', classname: name }, `\n${problemElement('error', errors)}`),
    );
  const totals = {
    name,
    tests: cases.length,
    failures: countOf(results, 'failed'),
    errors: Math.min(1, errors.length),
    time: results.reduce((total, { seconds }) => total + seconds, 0).toFixed(3),
  };
  const suite = element('testsuite', { ...totals, skipped: countOf(results, 'skipped') }, `\n${cases.join('')}`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, `\n${suite}`)}`;
}
