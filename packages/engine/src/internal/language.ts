// What the language server needs: the model, and the nodes and schemas that it refers to.
export { Node } from '../base/node';
export { Problems } from '../base/problems';
export { SourceFile } from '../base/span';
export { analysePack } from '../compile-pack';
export { Parser } from '../expression/parser';
export { Scope } from '../expression/scope';
export { readToken } from '../expression/tokens';
export type { Analysis } from '../link-pack';
export { parseYaml } from '../load/yaml/parse';
export { coreSections, headerKeys, patchSchema } from '../model/sections';
export type { Code, Definition, DefinitionKind, Names, SemanticModel, Use } from '../model/semantics';
export { describeType } from '../model/types';
export { ID_PATTERN, KEYWORDS, schemaOfKey } from '../schema/schema';
