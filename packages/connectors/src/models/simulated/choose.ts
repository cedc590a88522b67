import type { Json } from '@skein/flow'
import { hashOf, stemsOf } from './words.ts'

const CATCH_ALL = /^(general|other|neutral|unknown|none|mixed)/i

/** The choice whose name, or whose part of `guidance`, shares the most words with the input. */
export function choose(choices: readonly Json[], guidance: readonly string[], input: string): Json {
  const inputStems = new Set(stemsOf(input))
  const cues = cuesOf(choices.map(String), guidance)
  const scores = cues.map(
    (stems) => [...stems].filter((stem) => inputStems.has(stem) && cues.some((other) => !other.has(stem))).length,
  )
  const best = Math.max(...scores)
  const leaders = choices.filter((_, i) => scores[i] === best)
  const catchAll = leaders.length === choices.length ? leaders.find((choice) => CATCH_ALL.test(String(choice))) : null
  return catchAll ?? leaders[hashOf(input) % leaders.length] ?? null
}

/** In "billing: invoices, refunds. technical: errors", a word belongs to the choice that was named last. */
function cuesOf(names: string[], guidance: readonly string[]): Set<string>[] {
  const nameStems = names.map(stemsOf)
  const cues = nameStems.map((stems) => new Set(stems))
  for (const sentence of guidance.flatMap((text) => text.split(/[\n;]|\.\s/))) {
    const stems = stemsOf(sentence)
    const namedAt = stems.map((_, at) =>
      nameStems.findIndex((name) => name.length > 0 && name.every((stem, i) => stems[at + i] === stem)),
    )
    // Words before the first name go to it, as in "invoices and refunds are billing".
    let current = namedAt.find((index) => index >= 0) ?? -1
    for (const [at, stem] of stems.entries()) {
      const named = namedAt[at] ?? -1
      if (named >= 0) current = named
      cues[current]?.add(stem)
    }
  }
  return cues
}
