import type { MarkupContent, MarkupKind } from 'vscode-languageserver';

/** The marks that `describe.ts` writes: a fenced block, code within a line, and an escaped sign. */
const MARKS = /^(`{3,})\w*\n([^]*?)\n\1$|(`[^`\n]*`)|\\(.)/gm;

/** Markdown, or the same as plain text for an editor that prefers that. `formats` are the editor's, the best first. */
export function inFormat(markdown: MarkupContent, formats: readonly MarkupKind[] = []): MarkupContent {
  if (formats[0] === 'markdown') return markdown;
  const value = markdown.value.replace(MARKS, (_, _fence, block, code, sign) => block ?? code ?? sign);
  return { kind: 'plaintext', value };
}
