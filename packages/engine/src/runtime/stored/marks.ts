import { Fault } from '../../base/fault';
import { quote } from '../../base/words';
import { choicesOf, type Site } from '../../model/flow';
import type { Machine } from '../../model/machine';
import { copiesIn, itemNamer, markOfTrigger, marksOnTaking } from '../../model/marks';
import type { Notice } from './formats';
import type { SavedIds } from './ids';

const OF_CHOICE = /^([^/]+\/\w+)(.*?)([#*]\d+)?$/s;

/** Fits what a save has used up to today's content. The machine has the save's values already. */
export class MarkLoader {
  private readonly choices: Map<string, Site>;

  constructor(
    private readonly machine: Machine,
    private readonly ids: SavedIds,
    private readonly warn: (notice: Notice) => void,
  ) {
    this.choices = choicesOf(machine.program.sites);
  }

  today(mark: string): string[] {
    const [, saved, item = '', copy = ''] = OF_CHOICE.exec(mark) ?? [];
    const { scenes, triggers } = this.machine.program;
    const trigger = /^trigger:(.*)/s.exec(mark)?.[1];
    if (trigger !== undefined) return this.follow('trigger', 'triggers', trigger, triggers).map(markOfTrigger);
    if (saved === undefined) return this.follow('event or hook', 'scenes', mark, scenes);
    return this.follow('choice', 'choices', saved, this.choices).flatMap((id) =>
      this.itemToday(this.choices.get(id)!, item).map((each) => id + each + copy),
    );
  }

  private follow(what: string, space: string, saved: string, known: ReadonlyMap<string, unknown>): string[] {
    const id = this.ids.today(space, saved, known);
    if (id !== undefined) return [id];
    this.warn({
      message: `The ${what} ${quote(saved)} was used up in this save, but is no longer in the game. Under a new id it can come up again.`,
      help: this.ids.advice(space, saved, known),
    });
    return [];
  }

  private itemToday(choice: Site, item: string): string[] {
    const type = choice.loop?.local.type;
    const name = item.slice(1);
    if (!type || !item || type.is === 'number' || name.startsWith('_')) return [item];
    if (type.is === 'entry')
      return this.follow(`entry of \`${type.kind.id}\``, type.kind.id, name, type.kind.byId).map((id) => `.${id}`);
    if (item.startsWith('.')) return this.itemAt(choice, Number(name)) ?? [item];
    return [type.is === 'member' ? item.replace(/^@\w+/, `@${type.group.id}`) : item];
  }

  /** Saves of the first release go by an item's place in the list. Undefined where the list cannot say. */
  private itemAt({ loop }: Site, place: number): string[] | undefined {
    const { local, items, run } = loop!;
    const trial = this.machine.copy();
    try {
      const list = items(trial);
      const copy = copiesIn(list.map(itemNamer(local.type, trial)), new Set())[place - 1];
      if (!copy) return undefined;
      // Where the choice takes its item out of the list, the used one has gone and this one only moved into its place.
      local.value = list[place - 1]!;
      run!(trial);
      return items(trial).length < list.length ? [] : marksOnTaking(copy);
    } catch (error) {
      // The list of a scene that is not being played need not make sense.
      if (error instanceof Fault) return undefined;
      throw error;
    }
  }
}
