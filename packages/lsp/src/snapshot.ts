import { checkFiles } from '@turnwright/authoring/files/gather';
import type { Diagnostic, Schema, Source } from '@turnwright/engine';
import type { TreeCache } from '@turnwright/engine/load/source-reader';
import { analysePack } from '@turnwright/engine/load-pack';
import { checkTranslations } from '@turnwright/engine/translation/check';
import { Problems } from '@turnwright/engine/base/problems';
import { recordAnswers } from '@turnwright/playtest/pack-tests/answer-uses';
import { recordTranslations } from '@turnwright/engine/translation/uses';
import type { AnalysedPack } from '@turnwright/engine/pipeline';
import type { Node } from '@turnwright/engine/base/node';
import type { ParsedFile } from '@turnwright/engine/load/reader';
import type { SourceFile } from '@turnwright/engine/base/span';
import type { Loader } from './host';
import { Occurrences } from './occurrences';
import { pathOf } from './paths';
import { overlay, type Texts } from '@turnwright/authoring/overlay';

export interface Check {
  node: Node;
  schema: Schema;
}

/** One analysis of one pack, with the indexes that requests need. They are built when first asked for. */
export class Snapshot {
  readonly files: ParsedFile[];
  private index: Occurrences | undefined;
  private isWhole = false;
  private found: Diagnostic[] | undefined;

  private constructor(
    readonly folder: string,
    readonly analysis: AnalysedPack,
    /** In the order made, so a later one knows more of a node that is in both. */
    readonly checks: readonly Check[],
    private readonly source: Source,
  ) {
    this.files = analysis.chain?.packs.flatMap(({ files }) => files) ?? [];
  }

  static async take(folder: string, texts: Texts, loader: Loader, trees?: TreeCache): Promise<Snapshot> {
    const source = overlay(loader.source, texts);
    const checks: Check[] = [];
    const problems = new Problems();
    problems.onCheck = (node, schema) => void checks.push({ node: node as Node, schema });
    const importPlugin = loader.pluginImporter?.(source);
    const analysis = await analysePack(folder, { source, trees, with: loader.with, importPlugin, problems });
    if (loader.with?.length && analysis.diagnostics.some(({ code }) => code === 'wrong-base'))
      return Snapshot.take(folder, texts, { ...loader, with: [] }, trees);
    return new Snapshot(folder, analysis, checks, source);
  }

  /** Those of `validate`. */
  get diagnostics(): Diagnostic[] {
    const { diagnostics, pack } = this.analysis;
    return (this.found ??= pack
      ? [...diagnostics, ...checkTranslations(pack), ...checkFiles(pack, this.source)]
      : diagnostics);
  }

  get occurrences(): Occurrences {
    return (this.index ??= new Occurrences(this.analysis));
  }

  /** With those in translations and in the answers of tests, which take longer to find. */
  get everyOccurrence(): Occurrences {
    this.recordRest();
    return this.occurrences;
  }

  recordRest(): void {
    const { pack } = this.analysis;
    if (this.isWhole || !pack) return;
    this.isWhole = true;
    recordAnswers(pack);
    recordTranslations(pack);
    this.index = undefined;
  }

  fileAt(path: string): ParsedFile | undefined {
    return this.files.find((each) => pathOf(each.file) === path);
  }

  parsed(file: SourceFile): ParsedFile {
    return this.files.find((each) => each.file.path === file.path)!;
  }

  /** Whether an edit in that pack can change this analysis. */
  dependsOn(folder: string): boolean {
    return this.analysis.chain?.packs.some(({ info }) => info.folder === folder) ?? true;
  }
}
