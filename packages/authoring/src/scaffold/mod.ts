import { showContent, type Pack } from '@turnwright/engine';
import { relative } from 'pathe';
import { parse } from 'yaml';
import { pathIn } from '../overlay';
import type { Destination, Draft } from './draft';
import { withHeader, type Header } from './header';

const PACK = `# A mod adds to another pack, and changes it, without touching its files.
# Every .yaml file in this folder is part of the mod. A line that starts with # is a comment.
format: 1
id: {{id}}
title: {{title}}
version: 0.1.0

# The pack that this one builds on. \`turnwright show\` prints all that it has.
extends: {{base}}
`;

const MARKUP = `
# Text may have *italic* and **bold** words, as it may in the pack that this one builds on.
markup: true
`;

const ADVICE = `
# To add something, give it a new id, here or in a file of its own.
# To change something, write its id and only the keys that differ under \`patch\`.
`;

const PATCH = `# A file has only one \`patch\`, so if there is one already, add to that. This one would set where a number starts:
# patch:
#   variables:
#     {{variable}}: {{value}}
`;

/** How a pack.yaml in the folder names the base. */
function referenceTo(base: Pack, { source, folder }: Destination): string {
  const bundled = source.bundled().find((id) => source.find(id) === base.folder);
  const path = relative(pathIn(folder), pathIn(base.folder));
  return bundled ?? (/^(\.\.(\/|$)|[a-z]:)/i.test(path) ? path : `./${path}`);
}

/** A patch of the base's first number, as it stands, so that the example works. */
function examplePatch(base: Pack): string {
  const { variables } = parse(showContent(base, { id: 'variables' })) as { variables: Record<string, unknown> };
  const first = Object.entries(variables).find(([, value]) => typeof value === 'number');
  return first ? PATCH.replace('{{variable}}', first[0]).replace('{{value}}', String(first[1])) : '';
}

export function modDraft(destination: Destination, base: Pack, header: Header): Draft {
  const hasMarkup = base.program.model.dialects.get(base.folder)?.markup;
  const text = withHeader(PACK, header, { base: referenceTo(base, destination) }) + (hasMarkup ? MARKUP : '');
  return new Map([['pack.yaml', text + ADVICE + examplePatch(base)]]);
}
