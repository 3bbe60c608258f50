// The libraries that are bundled into dist/, for their licences and for audits.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';

/** The folders of the libraries that have code in these outputs of an esbuild metafile. */
export function librariesIn(outputs) {
  const inputs = outputs.flatMap((output) => Object.entries(output.inputs)).filter(([, input]) => input.bytesInOutput);
  return [...new Set(inputs.flatMap(([path]) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []))].sort();
}

/** Throws for a library without a licence, which may not be shipped. */
export function describeLibrary(folder) {
  const file = readdirSync(folder).find((name) => /^(mit-)?licen[cs]e/i.test(name));
  if (!file) throw new Error(`${folder} has no licence file.`);
  const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8'));
  return { name, version, license, text: readFileSync(`${folder}/${file}`, 'utf8').trim() };
}

/** Writes the licences for people, and the same list as a CycloneDX bill of materials for scanners. */
export function writeLibraries(folders) {
  const libraries = folders.map(describeLibrary);
  const licences = libraries.map(({ name, version, text }) => `${name} ${version}\n\n${text}\n`);
  writeFileSync('dist/LICENSES.txt', licences.join('\n---\n\n'));
  const components = libraries.map(({ name, version, license }) => ({
    type: 'library',
    name,
    version,
    purl: `pkg:npm/${name.replace('@', '%40')}@${version}`,
    licenses: [{ expression: license }],
  }));
  const bill = { bomFormat: 'CycloneDX', specVersion: '1.5', version: 1, components };
  writeFileSync('dist/bundled.cdx.json', `${JSON.stringify(bill, null, 2)}\n`);
}

/** The notice that every copy of a page's script must carry: each holder's line, and the terms that they share. */
export function noticeOf(folders) {
  const holders = [{ name: 'Turnwright', text: readFileSync('LICENSE', 'utf8') }, ...folders.map(describeLibrary)];
  const termsOf = ({ text }) => text.slice(text.indexOf('Permission is')).replace(/\s+/g, ' ').trim();
  const lineOf = ({ name, version, text }) =>
    `${version ? `${name} ${version}` : name}: ${/^Copyright.*/m.exec(text)[0]}`;
  const lines = [...holders.map(lineOf), ...new Set(holders.map(termsOf))];
  return `/* This script, but not the game that it plays, is under the MIT License.\n${lines.join('\n')} */\n`;
}
