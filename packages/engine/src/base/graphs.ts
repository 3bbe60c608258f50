/** Everything that can be got to from `starts`. */
export function closure<Item>(starts: Iterable<Item>, next: (item: Item) => Iterable<Item>): Set<Item> {
  const found = new Set(starts);
  for (const item of found) for (const other of next(item)) found.add(other);
  return found;
}

/**
 * The strongly connected components of a graph, as a number for each node; a node comes after those that it leads
 * to. Tarjan's method, without recursion.
 */
export function components<Item>(items: Iterable<Item>, next: (item: Item) => Item[]): Map<Item, number> {
  const order = new Map<Item, number>();
  const component = new Map<Item, number>();
  const open: Item[] = [];
  const path: { item: Item; rest: Item[]; low: number }[] = [];
  const enter = (item: Item): void => {
    path.push({ item, rest: [...next(item)], low: order.size });
    order.set(item, order.size);
    open.push(item);
  };
  for (const root of items) {
    if (!order.has(root)) enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const other = top.rest.pop();
      if (other === undefined) {
        path.pop();
        if (top.low === order.get(top.item))
          for (const member of open.splice(open.lastIndexOf(top.item))) component.set(member, top.low);
        else path.at(-1)!.low = Math.min(path.at(-1)!.low, top.low);
      } else if (!order.has(other)) enter(other);
      else if (!component.has(other)) top.low = Math.min(top.low, order.get(other)!);
    }
  }
  return component;
}
