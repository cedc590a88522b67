/** Whose a job is, from the widest to the narrowest, such as an organization, an agent and a run. */
export type Owner = readonly string[]

type Owned = { owner: Owner }
type Branch<T> = { name: unknown; item?: T; turns: Branch<T>[]; byName: Map<unknown, Branch<T>> }

const newBranch = <T>(name?: unknown): Branch<T> => ({ name, turns: [], byName: new Map() })

const holdsOnly = <T>(branch: Branch<T>, item: T): boolean =>
  branch.item === item || (branch.turns.length === 1 && branch.turns.every((below) => holdsOnly(below, item)))

/** Owners take turns at each level, so that one with many jobs gets no more than one with few. */
export class FairQueue<T extends Owned> {
  readonly #root = newBranch<T>()

  /** `newcomers` says whether an owner that had no job here goes before or after the others. */
  constructor(private readonly newcomers: 'first' | 'last') {}

  add(item: T): void {
    let branch = this.#root
    for (const name of [...item.owner, item]) {
      let below = branch.byName.get(name)
      if (!below) {
        below = newBranch(name)
        branch.byName.set(name, below)
        if (this.newcomers === 'first' && name !== item) branch.turns.unshift(below)
        else branch.turns.push(below)
      }
      branch = below
    }
    branch.item = item
  }

  /** At each level, the owner that has the fewest of `running`, and of those the one whose turn it is. */
  next(running: readonly Owned[], except?: T): T | undefined {
    let branch: Branch<T> | undefined = this.#root
    let rivals = running
    for (let level = 0; branch && !branch.item; level++) {
      const runningOf = (one?: Branch<T>) => rivals.filter(({ owner }) => owner[level] === one?.name)
      const turns: Branch<T>[] = except ? branch.turns.filter((one) => !holdsOnly(one, except)) : branch.turns
      branch =
        turns.find((one) => runningOf(one).length === 0) ??
        turns.toSorted((a, b) => runningOf(a).length - runningOf(b).length)[0]
      rivals = runningOf(branch)
    }
    return branch?.item
  }

  /** The first in turn whose whole owner is that of none of `running`. */
  nextOfIdleOwner(running: readonly Owned[]): T | undefined {
    const search = (branch: Branch<T>, level: number, rivals: readonly Owned[]): T | undefined => {
      const isIdle = rivals.every(({ owner }) => owner.length !== level)
      for (const below of branch.turns) {
        if (below.item && !isIdle) continue
        const rivalsBelow = rivals.filter(({ owner }) => owner[level] === below.name)
        const found = below.item ?? search(below, level + 1, rivalsBelow)
        if (found) return found
      }
      return undefined
    }
    return search(this.#root, 0, running)
  }

  /** Its owners' other jobs go to the back. */
  delete(item: T): void {
    const leave = (branch: Branch<T>, [name, ...rest]: unknown[]): boolean => {
      const below = branch.byName.get(name)
      if (!below || (rest.length > 0 && !leave(below, rest))) return false
      branch.turns.splice(branch.turns.indexOf(below), 1)
      if (below.turns.length > 0) branch.turns.push(below)
      else branch.byName.delete(name)
      return true
    }
    leave(this.#root, [...item.owner, item])
  }
}
