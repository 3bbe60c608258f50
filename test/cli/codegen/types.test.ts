import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Project, ts } from 'ts-morph';
import { expect, test } from 'vitest';
import { outlinePack } from 'turnwright';
import { declarationsOf } from '../../../packages/cli/src/codegen/declarations';
import { folderWith } from '../../support/cli';
import { inProcess } from '../../support/in-process';
import { bundled, packOf } from '../../support/packs';

const SAME = 'type Same<A, B> = [A, B] extends [B, A] ? true : false;\nfunction holds<_ extends true>() {}\n';

/** TypeScript's complaints about declarations, as a `.ts` file, and about code that uses them. */
function complaints(declarations: string, code: string): string[] {
  const compilerOptions = { strict: true, lib: ['lib.es5.d.ts'], moduleResolution: ts.ModuleResolutionKind.Bundler };
  const project = new Project({ useInMemoryFileSystem: true, compilerOptions });
  project.createSourceFile('pack.ts', declarations);
  project.createSourceFile('use.ts', `import type * as P from './pack';\n${SAME}${code}`);
  return project.getPreEmitDiagnostics().map((each) => `${each.getLineNumber()}: ${each.compilerObject.messageText}`);
}

test("the zoo's variables, kinds, groups and ids have their types", async () => {
  const code = `
    holds<Same<P.Variables['bank'], number>>();
    holds<Same<P.Variables['feed'], 'cheap' | 'generic' | 'premium'>>();
    holds<Same<P.Kinds['animals']['capacity' | 'starter'], number | boolean>>();
    holds<Same<P.Groups['zoo'][0]['type'], P.AnimalsId>>();
    const ids: [P.AnimalsId, P.AnimalsId, P.EndingId, P.DeckId, P.EventId, P.SceneId, P.MessageId] =
      ['tiger', '_1', 'bankrupt', 'daily', 'boom', 'opening', 'boom'];
    declare const animal: P.Animals;
    animal.capacity = 1;
    // @ts-expect-error
    animal.cost = 1;
    // @ts-expect-error
    const wrong: P.SceneId = 'nowhere';`;
  expect(complaints(declarationsOf(outlinePack(await bundled('zoo'))), code)).toEqual([]);
});

test('odd names stay valid, and descriptions stay text', async () => {
  const kinds = ['string', 'record', 'variables_', 'scene', 'a_b', 'a__b', 'a_b_id', 'a_b_kind', 'class_member'];
  const pack = await packOf(`
    variables:
      constructor: { start: 1, description: "*/ escaped: 1; /*" }
      new: { start: true, description: "a *\\x01/ b\\n/ @ts-nocheck\\u2028@internal *" }
      grid: { list: a_b }
    kinds:
      ${kinds.map((id) => `${id}: { description: '**/ x', fields: { of_${id}: { type: number } } }`).join('\n      ')}
      odd: { fields: { mood: { type: string, enum: ['"; x', 'a\\b', '\${a}'] }, size: { type: number, enum: [-1, 2.5] } } }
    groups:
      class: { of: string, state: { delete: 0 } }
    scenes:
      hall: { goto: ogre }
      ogre:
        variables: { hp: { start: 3, description: Its health } }
        end: done
    endings:
      done: { result: win, text: Done. }`);
  const code = `
    holds<Same<keyof P.Variables, 'constructor' | 'new' | 'grid' | 'ogre.hp'>>();
    holds<Same<P.Variables['constructor' | 'new'], number | boolean>>();
    holds<Same<P.Kinds['odd']['mood' | 'size'], '"; x' | 'a\\\\b' | '\${a}' | -1 | 2.5>>();
    holds<Same<keyof P.Groups['class'][0], 'type' | 'delete'>>();
    ${kinds.map((id) => `holds<Same<keyof P.Kinds['${id}'], 'id' | 'of_${id}'>>();`).join('\n')}`;
  const declarations = declarationsOf(outlinePack(pack));
  expect(complaints(declarations, code)).toEqual([]);
  expect(declarations).toContain('/** Its health */');
  expect(declarations).not.toMatch(/[^\\]@/);
});

test('--out writes what is printed, and replaces no file but its own', async () => {
  const cwd = folderWith({ 'mine.ts': 'const mine = 1;', 'old.d.ts': '// Written by `turnwright types`.' });
  expect(await inProcess(['types', 'zoo', '--out', 'old.d.ts'], { cwd })).toMatchObject({ status: 0, stdout: '' });
  expect(readFileSync(join(cwd, 'old.d.ts'), 'utf8')).toBe((await inProcess(['types', 'zoo'])).stdout);
  expect((await inProcess(['types', 'zoo', '--out', 'mine.ts'], { cwd })).status).toBe(2);
  expect(readFileSync(join(cwd, 'mine.ts'), 'utf8')).toBe('const mine = 1;');
});
