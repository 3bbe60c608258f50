import type { Span } from '@turnwright/engine';
import { readToken } from '@turnwright/engine/expression/tokens';
import type { Code } from '@turnwright/engine/model/semantics';
import { SemanticTokensBuilder, SemanticTokenTypes as Token, type SemanticTokens } from 'vscode-languageserver';
import { rangeOf } from '../positions';
import type { Located } from '../workspace';
import { LOOKS } from './kinds';

export const LEGEND = {
  tokenTypes: [
    ...new Set([
      ...Object.values(LOOKS).map(({ token }) => token),
      Token.keyword,
      Token.operator,
      Token.number,
      Token.string,
    ]),
  ],
  tokenModifiers: ['declaration', 'defaultLibrary'],
};

interface Coloured {
  at: Span;
  type: Token;
  modifiers?: number;
}

function* tokensOf({ node, start, end }: Code): Generator<Coloured> {
  const { text } = node;
  const isEmbedded = start >= 2 && text.startsWith('${', start - 2);
  if (isEmbedded) yield { at: node.spanOf(start - 2, start), type: Token.keyword };
  let token = readToken(text, start);
  for (; token.start < end && token.is !== 'end'; token = readToken(text, token.end)) {
    const at = node.spanOf(token.start, token.end);
    if (token.is === 'symbol') yield { at, type: /\w/.test(token.text) ? Token.keyword : Token.operator };
    else if (token.is === 'name')
      yield { at, type: token.text === 'let' && token.start === 0 ? Token.keyword : Token.variable };
    else yield { at, type: token.is === 'number' ? Token.number : Token.string };
  }
  if (isEmbedded && token.text === '}') yield { at: node.spanOf(token.start, token.end), type: Token.keyword };
}

/** The names and the expressions of a file, which to YAML are all one text. */
export function semanticTokens({ snapshot, file }: Located): SemanticTokens {
  const named = snapshot.occurrences.in(file).map((at): Coloured => ({
    at,
    type: LOOKS[at.definition.is].token,
    modifiers: at.defines ? 1 : at.definition.is === 'function' ? 2 : 0,
  }));
  const written = snapshot.analysis.model.code.flatMap((code) => (code.node.file === file ? [...tokensOf(code)] : []));
  const builder = new SemanticTokensBuilder();
  let done = 0;
  for (const { at, type, modifiers = 0 } of [...named, ...written].sort((a, b) => a.at.start - b.at.start)) {
    const { start, end } = rangeOf(at);
    if (at.start < done || start.line !== end.line || at.start === at.end) continue;
    builder.push(
      start.line,
      start.character,
      end.character - start.character,
      LEGEND.tokenTypes.indexOf(type),
      modifiers,
    );
    done = at.end;
  }
  return builder.build();
}
