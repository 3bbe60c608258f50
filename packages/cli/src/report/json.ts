const codeOf = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** JSON on one line. What a terminal or a job's log would obey is written as an escape, which reads back the same. */
export function jsonLine(data: unknown): string {
  return `${JSON.stringify(data).replace(/[\u007f-\u009f\u2028\u2029]|#(?=#\[)/g, codeOf)}\n`;
}
