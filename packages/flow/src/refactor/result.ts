import { NAME_PATTERN } from '../document/primitives.ts'

/** A refactoring keeps what an agent does, or refuses and says why. */
export type RefactorResult<T> = ({ ok: true } & T) | { ok: false; reason: string }

class Refusal extends Error {}

export function refuse(reason: string): never {
  throw new Refusal(reason)
}

export function attempt<T extends object>(change: () => T): RefactorResult<T> {
  try {
    return { ok: true, ...change() }
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message }
    throw error
  }
}

export function checkNewName(name: string, taken: Iterable<string>, noun: string): void {
  if (!NAME_PATTERN.test(name)) refuse('A name starts with a letter and holds only letters, digits and _')
  if ([...taken].includes(name)) refuse(`There is already ${noun} named ${name}`)
}

/** Gives a free name close to the wanted one, and marks it as taken. */
export function claimName(wanted: string, taken: Set<string>): string {
  const base = NAME_PATTERN.test(wanted) ? wanted : 'value'
  let name = base
  for (let n = 2; taken.has(name); n++) name = `${base}${n}`
  taken.add(name)
  return name
}
