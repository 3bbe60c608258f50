import type { Game, Pack } from '@turnwright/engine';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gameKey, uniqueName } from './data-folder';
import { writeAtomically } from './json-files';
import { discard, namedSavePath, newAutosavePath, retireAutosave, type SavedGame, type SaveLabels } from './saves';
import { ScoreKeeper } from './scores';
import { checkOverwrites, Session, storedText, type SessionFiles } from './session';
import { inPlainWords } from './system-errors';

export interface Keeping extends SessionFiles {
  /** The data folder. */
  data: string;
  practice?: boolean;
  /** Autosaves that this game makes needless, once it has written its own. */
  replaces?: readonly SavedGame[];
}

/** A session on the full screen, which also keeps an autosave, named saves and a score in the data folder. */
export class KeptSession extends Session {
  /** The place among the best scores of the ending that has just been reached. */
  rank: number | undefined;
  /** Whether the game as it stands is on the disk. */
  isSaved = false;
  private readonly autosave: string;
  private readonly scores: ScoreKeeper;
  private replaces: readonly SavedGame[];

  constructor(
    game: Game,
    readonly keeping: Keeping,
  ) {
    super(game, keeping);
    this.autosave = newAutosavePath(keeping.data, game.pack);
    this.scores = new ScoreKeeper(keeping.data);
    this.replaces = keeping.replaces ?? [];
  }

  private get pack(): Pack {
    return this.game.pack;
  }

  override store(): void {
    super.store();
    if (this.game.view().ending) return this.finish();
    this.isSaved = this.write(this.autosave, 'game', this.labelled());
    if (this.isSaved) this.retireOld();
  }

  /** Whether there is a save of this name. Throws a SaveError for one that cannot be loaded, and so must be kept. */
  hasNamed(name: string): boolean {
    const path = namedSavePath(this.keeping.data, this.pack, name);
    checkOverwrites(this.pack, { save: path });
    return existsSync(path);
  }

  /** Throws if the disk refuses. */
  saveAs(name: string): void {
    this.keep(namedSavePath(this.keeping.data, this.pack, name), { ...this.labelled(), name });
  }

  /** Writes a recording that runs into the fault just met, and gives its path. Throws if the disk refuses. */
  recordFault(): string {
    const path = join(this.keeping.data, 'faults', uniqueName(gameKey(this.pack.packs)));
    this.keep(path, { ...this.game.recording(), answers: this.answers() });
    return path;
  }

  protected override put(path: string, data: object): void {
    if (path === this.autosave) this.keep(path, data);
    else super.put(path, data);
  }

  private keep(path: string, data: object): void {
    mkdirSync(dirname(path), { recursive: true });
    writeAtomically(path, storedText(this.pack, path, data));
  }

  private labelled(): SaveLabels {
    return { ...this.game.save(), title: this.pack.title, ...(this.keeping.practice && { practice: true }) };
  }

  private retireOld(): void {
    for (const old of this.replaces) retireAutosave(old);
    this.replaces = [];
  }

  private finish(): void {
    const { game } = this;
    this.rank = undefined;
    try {
      if (!this.keeping.practice) this.rank = this.scores.record(game.pack, game.view().ending!, game.turns);
      discard(this.autosave);
    } catch (error) {
      this.notify(`The score could not be saved in ${this.keeping.data}: ${inPlainWords(error)}.`);
    }
  }
}
