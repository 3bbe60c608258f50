/** A leaf holds 32 sites as bits, and a branch 32 trees. */
type Tree = number | readonly Tree[] | undefined;

const BITS = 5;
const branchAt = (site: number, depth: number): number => (site >> (BITS * depth)) & 31;

function withSite(tree: Tree, site: number, depth: number): Tree {
  if (depth === 0) return ((tree as number | undefined) ?? 0) | (1 << branchAt(site, 0));
  const branches = [...((tree as readonly Tree[] | undefined) ?? [])];
  branches[branchAt(site, depth)] = withSite(branches[branchAt(site, depth)], site, depth - 1);
  return branches;
}

/** The sites that a game has come to. It is never changed, and shares nearly all with the one that it was made from. */
export class Visited {
  private constructor(
    readonly size: number,
    private readonly depth: number,
    private readonly tree: Tree,
  ) {}

  static none(sites: number): Visited {
    return new Visited(0, Math.floor(Math.log2(sites + 1) / BITS), undefined);
  }

  with(site: number): Visited {
    let { tree } = this;
    for (let depth = this.depth; depth > 0; depth--)
      tree = (tree as readonly Tree[] | undefined)?.[branchAt(site, depth)];
    if (((tree as number | undefined) ?? 0) & (1 << branchAt(site, 0))) return this;
    return new Visited(this.size + 1, this.depth, withSite(this.tree, site, this.depth));
  }
}
