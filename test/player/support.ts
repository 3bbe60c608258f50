import { Controller, latestOf, listSaves, memoryStore, type ControllerOptions, type Store } from '@turnwright/player';
import type { Pack } from 'turnwright';

/** A browser's storage: it has only so much room, and tells each tab what the others have in use. */
export function browser(room = Infinity) {
  const inner = memoryStore();
  const sizes = new Map<string, number>();
  const claims = new Set<{ key: string; tab: Store }>();
  const site = {
    room,
    store: inner,
    used: () => [...sizes.values()].reduce((sum, size) => sum + size, 0),
    /** Without locks, as on plain http, nothing seems to be in use. */
    tab(hasLocks = true): Store {
      const isElsewhere = (key: string) => [...claims].some((claim) => claim.key === key && claim.tab !== tab);
      const tab: Store = {
        isForOneGame: true,
        list: (folder) => inner.list(folder).map((item) => ({ ...item, isInUse: hasLocks && isElsewhere(item.key) })),
        read: inner.read,
        write(key, text) {
          const more = text.length - (sizes.get(key) ?? 0);
          if (more > 0 && site.used() + more > site.room) throw new Error('storage is full');
          sizes.set(key, text.length);
          inner.write(key, text);
        },
        remove: (key) => (sizes.delete(key), inner.remove(key)),
        claim(key) {
          const claim = { key, tab };
          claims.add(claim);
          return { key, release: () => claims.delete(claim) };
        },
      };
      return tab;
    },
    closeTab(tab: Store) {
      for (const claim of claims) if (claim.tab === tab) claims.delete(claim);
    },
  };
  return site;
}

/** A controller with a new game, in which these answers have been given. */
export function playing(pack: Pack, store: Store, answers: string[] = [], options: Partial<ControllerOptions> = {}) {
  const controller = new Controller(pack, { store, ...options });
  controller.start({ answers });
  return controller;
}

export function continuing(pack: Pack, store: Store, saved = latestOf(listSaves(store, pack))!) {
  const controller = new Controller(pack, { store });
  controller.resume(saved);
  return controller;
}

export function agree(controller: Controller) {
  const dialog = controller.dialogs.at(-1)!;
  if (dialog.is !== 'confirm') throw new Error(`${dialog.is} is no question.`);
  controller.close();
  dialog.run();
}

export const turnsIn = (store: Store) => listSaves(store).map(({ turns }) => turns);
