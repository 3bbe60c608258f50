import { Fault, SaveError, UsageError, type Diagnostic } from '@turnwright/engine/play-api';
import type { Host, Loaded } from '../../host';
import type { Page } from '../app';
import type { Line } from '../canvas';
import { paragraph } from '../styled';
import { noticeContent, Reader, type Content } from './dialogs';

const MOST_SHOWN = 100;

function diagnosticContent(host: Host, diagnostic: Diagnostic): Content {
  return (skin, width) =>
    host
      .describe(diagnostic)
      .split('\n')
      .flatMap((line, index): Line[] => {
        // Wrapping a code frame would part the marks from what they mark.
        if (/^[ \d]+\|/.test(line)) return [[[skin.fit(line, width), line.includes('| ') ? skin.text : skin.muted]]];
        const heading = diagnostic.severity === 'error' ? skin.bad : skin.accent;
        return paragraph(skin, line, width, index === 0 ? heading : skin.text);
      });
}

export function problemsContent(host: Host, { diagnostics, notices }: Loaded): Content {
  const errorsFirst = diagnostics.toSorted((a, b) => a.severity.localeCompare(b.severity));
  const parts = [
    ...notices.map(noticeContent),
    ...errorsFirst.slice(0, MOST_SHOWN).map((each) => diagnosticContent(host, each)),
  ];
  return (skin, width) => parts.flatMap((part, index) => [...(index > 0 ? [[]] : []), ...part(skin, width)]);
}

/** A problem with content or with a save. Any other error is thrown on. */
export function problemsOf(error: unknown): Loaded {
  if (error instanceof Fault) return { diagnostics: [error.diagnostic], notices: [] };
  if (error instanceof SaveError || error instanceof UsageError) return { diagnostics: [], notices: [error] };
  throw error;
}

export function problemsPage(host: Host, title: string, problems: Loaded, close: () => void, after?: string): Page {
  const content: Content = (skin, width) => {
    const lines = problemsContent(host, problems)(skin, width);
    return after ? [...lines, ...(lines.length > 0 ? [[]] : []), ...paragraph(skin, after, width)] : lines;
  };
  return new Reader(title, content, close);
}
