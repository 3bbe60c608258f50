import type { DefinitionKind } from '@turnwright/engine/model/semantics';
import { CompletionItemKind as Item, SemanticTokenTypes as Token, SymbolKind as Sign } from 'vscode-languageserver';

/** How an editor shows each sort of thing: in an outline, in a list of completions, and in colour. */
export const LOOKS: Record<DefinitionKind, { symbol: Sign; item: Item; token: Token }> = {
  scene: { symbol: Sign.Class, item: Item.Class, token: Token.class },
  event: { symbol: Sign.Event, item: Item.Event, token: Token.class },
  hook: { symbol: Sign.Event, item: Item.Event, token: Token.class },
  trigger: { symbol: Sign.Event, item: Item.Event, token: Token.event },
  choice: { symbol: Sign.Method, item: Item.Method, token: Token.method },
  deck: { symbol: Sign.Package, item: Item.Module, token: Token.namespace },
  ending: { symbol: Sign.Constant, item: Item.Constant, token: Token.event },
  message: { symbol: Sign.String, item: Item.Text, token: Token.macro },
  variable: { symbol: Sign.Variable, item: Item.Variable, token: Token.variable },
  local: { symbol: Sign.Variable, item: Item.Variable, token: Token.parameter },
  formula: { symbol: Sign.Function, item: Item.Function, token: Token.function },
  routine: { symbol: Sign.Function, item: Item.Function, token: Token.function },
  function: { symbol: Sign.Function, item: Item.Function, token: Token.function },
  kind: { symbol: Sign.Enum, item: Item.Enum, token: Token.enum },
  entry: { symbol: Sign.EnumMember, item: Item.EnumMember, token: Token.enumMember },
  field: { symbol: Sign.Field, item: Item.Field, token: Token.property },
  state: { symbol: Sign.Property, item: Item.Property, token: Token.property },
  group: { symbol: Sign.Array, item: Item.Struct, token: Token.struct },
};
