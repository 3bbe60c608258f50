import type { Diagnostic, Place } from '@turnwright/engine';
import { isAbsolute, resolve, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { version } from '../host/installation';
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
  const isOutside = file.startsWith('../') || isAbsolute(file);
  return {
    artifactLocation: isOutside ? { uri: fileUri(resolve(file)) } : { uri: encodePath(file), uriBaseId: ROOT },
    region: { startLine: line, startColumn: column, endLine, endColumn },
  };
}

/** A SARIF 2.1.0 log, with a rule for each code. */
export function sarifLog(diagnostics: readonly Diagnostic[]): object {
  const codes = [...new Set(diagnostics.map(({ code }) => code))];
  const rules = codes.map((id) => ({
    id,
    shortDescription: { text: id.charAt(0).toUpperCase() + id.slice(1).replaceAll('-', ' ') },
  }));
  const results = diagnostics.map((diagnostic) => ({
    ruleId: diagnostic.code,
    ruleIndex: codes.indexOf(diagnostic.code),
    level: diagnostic.severity,
    message: { text: inFull(diagnostic) },
    locations: [{ physicalLocation: physicalLocation(diagnostic) }],
    relatedLocations: diagnostic.related?.map((other, id) => ({
      id,
      message: { text: other.message },
      physicalLocation: physicalLocation(other),
    })),
  }));
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: { driver: { name: 'Turnwright', version: version(), rules } },
        originalUriBaseIds: { [ROOT]: { uri: fileUri(process.cwd() + sep) } },
        columnKind: 'utf16CodeUnits',
        results,
      },
    ],
  };
}
