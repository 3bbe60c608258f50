import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import type { Language, Pack } from '@turnwright/engine';
import { ELEMENTS, pageFilesOf, PLUGINS, type PageData } from '@turnwright/web';
import type { PageFiles } from './page-files';

/** Gives the text of a script or a style that the build has made for pages, by its name in dist/. */
export type BuiltFiles = (name: string) => string;

export interface PageParts {
  pack: Pack;
  language: Language;
  data: PageData;
  built: BuiltFiles;
  files: PageFiles;
  /** The code of each plugin, as `bundle` makes it. */
  plugins: readonly string[];
}

const MARK = '<meta name="generator" content="Turnwright">';
const DATA = `<script type="application/json" id="${ELEMENTS.data}">`;

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** How a Content-Security-Policy names an inline script or style. */
export const hashOf = (text: string): string => `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(text))))}'`;

/** No tag can open or close a script within it. The escape means the same in a text, a pattern and a name. */
export const inert = (code: string): string =>
  code.replace(/(<\/?)(s)(?=cript)/gi, (_, before, s) => `${before}\\u00${s === 's' ? 73 : 53}`);

export function pageHtml({ pack, language, data, built, files, plugins }: PageParts): string {
  const own = pageFilesOf(pack, language.tag);
  const styles = [own.styles.map((name) => built(name).trim()).join(''), ...(files.style ? [files.style] : [])];
  const script = built(own.script).trim();
  const functions = plugins.map((code) => `async($host)=>{${code}}`);
  const scripts = [...(plugins.length > 0 ? [`var ${PLUGINS}=[${functions.join()}]`] : []), script].map(inert);
  const policy = [
    "default-src 'none'",
    `script-src ${scripts.map(hashOf).join(' ')}`,
    `style-src ${styles.map(hashOf).join(' ')}`,
    ...[...files.allowed].map(([directive, sources]) => [directive, ...sources].join(' ')),
    "base-uri 'none'",
    "form-action 'none'",
  ];
  const [title, description] = [pack.title, pack.description ?? ''].map((text) => escaped(language.translate(text)));
  // Without an icon of its own, a browser would ask the site for one.
  return `<!doctype html>
<html lang="${escaped(language.tag)}" dir="${language.dir}">
<head>
<meta charset="utf-8">
${MARK}
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta name="color-scheme" content="dark light">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:title" content="${title}">
<link rel="icon" href="${files.icon ?? 'data:,'}">
${styles.map((style) => `<style>${style}</style>`).join('\n')}
</head>
<body>
<div id="${ELEMENTS.root}"><noscript>${escaped(language.words('needsScript'))}</noscript></div>
${DATA}${JSON.stringify(data).replaceAll('<', '\\u003c')}</script>
${scripts.map((code) => `<script>${code}</script>`).join('\n')}
</body>
</html>
`;
}

/** What a page carries, if `pageHtml` wrote it. */
export function dataOfPage(html: string): PageData | undefined {
  // An author's style sheet may hold the same words.
  const start = html.indexOf(DATA, html.indexOf('</style>\n</head>')) + DATA.length;
  try {
    const isOwn = html.slice(0, 200).includes(MARK) && start > DATA.length;
    const data = isOwn ? (JSON.parse(html.slice(start, html.indexOf('</script>', start))) as PageData) : undefined;
    return typeof data?.key === 'string' && typeof data.bundle.main === 'string' ? data : undefined;
  } catch {
    return undefined;
  }
}
