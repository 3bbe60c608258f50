import type { Diagnostic, Place } from '@turnwright/engine';
import { readFileSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { packageRoot, version } from '../host/installation';
import { fromRepositoryRoot, repositoryRoot } from '../host/repository';
import { inFull } from './in-full';

const ROOT = '%SRCROOT%';

/** Stricter than a browser's URL: brackets, bars and the like are not allowed in the path of a URI. */
const encodePath = (path: string): string => path.split('/').map(encodeURIComponent).join('/');

function fileUri(path: string): string {
  const { host, pathname } = pathToFileURL(path);
  return `file://${host}${encodePath(decodeURIComponent(pathname)).replace(/^(\/[a-z])%3A/i, '$1:')}`;
}

function physicalLocation({ file, line, column, endLine, endColumn }: Place): object {
  // SARIF forbids `..` in a relative URI.
  const path = fromRepositoryRoot(file);
  return {
    artifactLocation: path === undefined ? { uri: fileUri(resolve(file)) } : { uri: encodePath(path), uriBaseId: ROOT },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

/** In SARIF, single braces mark a placeholder, and `[text](target)` is a link. */
const literal = (text: string): { text: string } => ({ text: text.replace(/[{}]/g, '$&$&').replaceAll('](', '] (') });

/** What the manual says of each code, before its example. */
function explanations(): Map<string, string> {
  const page = readFileSync(join(packageRoot, 'docs', 'diagnostics.md'), 'utf8');
  const sections = page.matchAll(/^### `(.+)`\s+([^]+?)\s+^```/gm);
  const plain = (prose: string): string => prose.replace(/\[([^\]]+)\]\(\S+?\)/g, '$1').replace(/\s+/g, ' ');
  return new Map([...sections].map(([, code, prose]) => [code!, plain(prose!)]));
}

/** GitHub's limit on a rule's description. */
const LONGEST_DESCRIPTION = 1000;

function ruleOf(id: string, explanation: string | undefined): object {
  const description = explanation ?? "A problem that one of the pack's plugins has found.";
  const example = explanation ? ` docs/diagnostics.md in the turnwright package has an example of \`${id}\`.` : '';
  return {
    id,
    shortDescription: literal(id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ')),
    fullDescription: literal(description.slice(0, LONGEST_DESCRIPTION)),
    help: literal(`${description} The last line of each message says what to write.${example}`),
  };
}

/** A SARIF 2.1.0 log, with a rule for each code. */
export function sarifLog(diagnostics: readonly Diagnostic[]): object {
  const codes = [...new Set(diagnostics.map(({ code }) => code))];
  const explained = explanations();
  const rules = codes.map((id) => ruleOf(id, explained.get(id)));
  const results = diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.code,
    ruleIndex: codes.indexOf(diagnostic.code),
    level: diagnostic.severity,
    message: literal(inFull(diagnostic)),
    locations: [{ physicalLocation: physicalLocation(diagnostic) }],
    relatedLocations: diagnostic.related?.map((other, id) => ({
      id,
      message: literal(other.message),
      physicalLocation: physicalLocation(other),
    })),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Turnwright', version: version(), rules } },
        originalUriBaseIds: { [ROOT]: { uri: fileUri(join(repositoryRoot(), sep)) } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
