import type { Path } from '@skein/flow'

export const isWithin = (path: Path, parent: Path) => parent.every((key, i) => path[i] === key)

/** A control on screen that shows the problems at `path`, and unless it is `exact`, below it too. */
export type ProblemOwner = { path: Path; exact?: boolean }

/** The control that answers for a path is the deepest around it. With none, the top of the panel does. */
export function ownerOf<C extends ProblemOwner>(owners: readonly C[], path: Path | undefined): C | undefined {
  return owners
    .filter((owner) => path && isWithin(path, owner.path) && (!owner.exact || owner.path.length === path.length))
    .sort((a, b) => b.path.length - a.path.length)[0]
}
