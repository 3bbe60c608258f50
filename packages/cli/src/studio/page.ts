import { hashOf, inert } from '@turnwright/authoring/export/html';
import { ELEMENTS, type StudioData } from '@turnwright/studio';
import { zipOf } from '@turnwright/studio/project/zip';
import { ELEMENTS as GAME_ELEMENTS } from '@turnwright/web';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { bundledIds, contentFolder, packageRoot, version } from '../host/installation';
import { packFiles } from './pack-folder';

const MARK = '<meta name="generator" content="Turnwright studio">';
const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 24 24'><rect width='24' height='24' rx='6' fill='%232f6b5e'/><path d='M7 8h10M12 8v10' stroke='white' stroke-width='2.5' stroke-linecap='round'/></svg>`;

const dist = join(packageRoot, 'dist');
const built = (name: string): string => readFileSync(join(dist, name), 'utf8').trim();

export const isStudioPage = (bytes: Buffer): boolean => bytes.subarray(0, 200).includes(MARK);

function bundledZip(): string {
  const files = bundledIds().flatMap((id) =>
    packFiles(join(contentFolder, id)).map(
      (path) => [`${id}/${path}`, readFileSync(join(contentFolder, id, path))] as const,
    ),
  );
  return Buffer.from(zipOf(new Map(files))).toString('base64');
}

/** The whole studio as one page. The server gives the same as `--out` writes, but for its `home`. */
export function studioPage(home: StudioData['home']): string {
  const [script, frameScript] = [inert(built('studio/studio.js')), inert(built('studio/frame.js'))];
  const pageNames = readdirSync(dist).filter((name) => /^page(-[a-z-]+)?\.js$|\.css$/.test(name));
  const data: StudioData = {
    home,
    version: version(),
    worker: built('studio/worker.js'),
    frame: `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="dark light"><title>Game</title><body><div id="${GAME_ELEMENTS.root}"></div><script>${frameScript}</script>`,
    pageFiles: Object.fromEntries(pageNames.map((name) => [name, built(name)])),
    bundled: bundledZip(),
  };
  // The game's frame inherits this. The editor and a pack's theme make styles as they run, which can fetch nothing.
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)} ${hashOf(frameScript)}`,
    "style-src 'unsafe-inline'",
    'worker-src blob:',
    ...['img', 'media', 'font'].map((sort) => `${sort}-src data: blob:`),
    ...(home === 'server' ? ["connect-src 'self'"] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${MARK}
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Turnwright studio</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${built('studio/studio.css')}</style>
</head>
<body>
<div id="${ELEMENTS.root}"><noscript>The studio needs JavaScript.</noscript></div>
<script type="application/json" id="${ELEMENTS.data}">${JSON.stringify(data).replace(/<(?=\/?script|!--)/gi, '\\u003c')}</script>
<script>${script}</script>
<template id="licences">${built('LICENSES.txt').replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</template>
</body>
</html>
`;
}
