import type { PackOutline } from '@turnwright/engine';
import { dirname } from 'node:path';
import { Project, ts, type SourceFile } from 'ts-morph';
import { declarationsOf, isGenerated, OPEN_DECLARATIONS } from '../../codegen/declarations';
import { engineTypes, nodeTypes } from './installed-types';
import { isPath, isTypeScript, type PackFiles } from './pack-files';
import type { CodeProblem } from './problems';
import { explain } from './type-errors';

export interface TypeCheck {
  /** Every file of the pack that was read, by path, with its text. */
  inputs: [string, string][];
  /** Each message follows "The plugin ... has". */
  errors: CodeProblem[];
}

const OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ES2023,
  lib: ['lib.es2023.d.ts'],
  types: [],
  module: ts.ModuleKind.Preserve,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  resolveJsonModule: true,
  skipLibCheck: true,
  noEmit: true,
};

/** The files of the pack that the entry leads to, with those that it needs only for their types. */
function filesFrom(entry: string, files: PackFiles): Set<string> {
  const paths = new Set([entry]);
  for (const path of paths) {
    const { importedFiles, referencedFiles } = ts.preProcessFile(files.text(path), true, true);
    const references = referencedFiles.map((each) => ({ ...each, fileName: `./${each.fileName}` }));
    for (const { fileName, pos, end } of [...importedFiles, ...references].filter((each) => isPath(each.fileName))) {
      const found = files.find(fileName, path, files.place(path, pos, end + 2), true);
      if (found !== undefined) paths.add(found);
    }
  }
  return paths;
}

/** Checks a TypeScript file and those that it imports against the engine and the pack. */
export function checkTypeScript(entry: string, files: PackFiles, outline: PackOutline | undefined): TypeCheck {
  const paths = [...filesFrom(entry, files)];
  const project = new Project({ compilerOptions: { ...OPTIONS, paths: engineTypes() } });
  const add = (path: string, text: string): SourceFile =>
    project.createSourceFile(files.absolute(path), text, {
      overwrite: true,
      scriptKind: path.endsWith('.json') ? ts.ScriptKind.JSON : undefined,
    });

  // Declarations that were written for an editor may be out of date, so today's take their place.
  const kept = paths.filter((path) => isGenerated(files.text(path)));
  const declarations = outline && declarationsOf(outline);
  if (kept.length === 0) add('.turnwright-pack.d.ts', declarations ?? OPEN_DECLARATIONS);
  const sources = paths
    .map((path) => ({ path, file: add(path, (kept.includes(path) && declarations) || files.text(path)) }))
    .filter(({ path }) => isTypeScript(path));

  const find = (ask: 'getSyntacticDiagnostics' | 'getSemanticDiagnostics'): CodeProblem[] => {
    const program = project.getProgram().compilerObject;
    return sources.flatMap(({ path, file }) =>
      program[ask](file.compilerNode).map((diagnostic) => {
        const { start = 0, length = 0 } = diagnostic;
        const at = files.place(path, start, start + length);
        return explain(diagnostic, ask === 'getSyntacticDiagnostics', at, outline);
      }),
    );
  };
  let errors = find('getSyntacticDiagnostics');
  if (errors.length === 0) {
    errors = find('getSemanticDiagnostics');
    // Node's declarations take longer to read than all the rest, and most plugins have no need of them.
    if (errors.length > 0) {
      project.compilerOptions.set({ types: ['node'], typeRoots: [dirname(nodeTypes())] });
      errors = find('getSemanticDiagnostics');
    }
  }
  return { inputs: paths.map((path) => [path, files.text(path)]), errors };
}
