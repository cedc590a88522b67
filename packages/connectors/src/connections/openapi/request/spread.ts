// An object that is spread sends keys of its own choice. None may stand for another input, which may be fixed.
import { CallError } from '@skein/engine'

/** The `keys` that one input sends. `name` is its own, which a free-form body lacks. */
export type SentKeys = { input: string; name?: string; keys: string[] }

export const takenKey = (input: string, key: string, owner: string) =>
  new CallError('invalid-input', `${input} cannot send the key ${key}, which belongs to ${owner}`)

/** As a service may read it: `a[b]` lies within `a`, `a[]` and `[a]` are `a`, and some ignore case. */
const pathOf = (key: string) => key.toLowerCase().match(/[^[\]]+/g) ?? []

const startsWith = (path: string[], start: string[]) => start.every((part, i) => path[i] === part)

/** `declared` are all names that the description has in this place, with a value or without. */
export function refuseCollisions(sent: SentKeys[], declared: string[]): void {
  const all = declared.map((name) => ({ name, path: pathOf(name) })).filter(({ path }) => path.length > 0)
  const spreadBy = new Map<string | undefined, string>()
  for (const { input, name, keys } of sent) {
    const own = pathOf(name ?? '')
    for (const key of new Set(keys)) {
      if (key === name) continue
      const path = pathOf(key)
      const isSpread = own.length === 0 || !startsWith(path, own)
      // A description may declare both `a` and `a[b]`, and the second may then send what lies within itself.
      const rivals = all.filter((other) => other.name !== name && (isSpread || !startsWith(own, other.path)))
      const rival = rivals.find(
        (other) => path[0] === other.path[0] && (startsWith(path, other.path) || startsWith(other.path, path)),
      )
      if (rival) throw takenKey(input, key, rival.name)
      if (!isSpread) continue
      const earlier = spreadBy.get(path[0]) ?? input
      if (earlier !== input) throw takenKey(input, key, earlier)
      spreadBy.set(path[0], input)
    }
  }
}
