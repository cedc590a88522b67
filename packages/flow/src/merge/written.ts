// The YAML that a draft was last typed or pushed as. Edits on the canvas leave it alone, so they cost nothing here.
import { mapValues, own } from '../json.ts'
import { type KeptYaml, type Renames, yamlOf } from '../yaml-text/kept.ts'
import { type Identified, type Ids, namesById } from './identity.ts'
import type { Versions } from './merge-values.ts'
import { mergeYamlTexts } from './merge-yaml.ts'

export type Written = {
  text: string
  /** The steps, inputs and outputs by the names that they have in the text. */
  ids: Ids
  /** The draft that the text is known to say. */
  says?: unknown
}

type State = Identified & { draft: unknown; written: Written | undefined }

const mapIds = <T>(ids: Ids, map: (ofPart: Ids['steps'], part: keyof Ids) => T) =>
  mapValues(ids, (ofPart, part) => map(ofPart, part as keyof Ids)) as Record<keyof Ids, T>

/** What the server keeps, for a draft whose parts have these ids. */
export function fromKept(kept: KeptYaml | null, ids: Ids): Written | undefined {
  if (!kept) return undefined
  const inText = mapIds(ids, (ofPart, part) => {
    const named = [...ofPart].map(([name, id]) => [own(kept.renames?.[part], name), name, id] as const)
    return new Map(named.flatMap(([former, name, id]) => (former === null ? [] : [[former ?? name, id] as const])))
  })
  return { text: kept.text, ids: inText }
}

function renamesOf(ids: Ids, inText: Ids): Renames {
  return mapIds(ids, (ofPart, part) => {
    const names = namesById(inText[part])
    return Object.fromEntries(
      [...ofPart].flatMap(([name, id]) => (names.get(id) === name ? [] : [[name, names.get(id) ?? null]])),
    )
  })
}

export const toKept = ({ ids, written }: State): KeptYaml | null =>
  written ? { text: written.text, renames: renamesOf(ids, written.ids) } : null

/** The draft as YAML, with its comments. */
export function textOf(state: State): string {
  const { draft, written } = state
  return written && written.says === draft ? written.text : yamlOf(draft, toKept(state))
}

/** For two states of equal drafts. */
export const hasSameText = (a: State, b: State) => a.written?.text === b.written?.text || textOf(a) === textOf(b)

/** A side's text, for a merged draft. It knows only the parts that the side still has, under the ids that they got. */
function carriedTo(merged: Identified, { ids, written }: State): Written | undefined {
  if (!written || ids === merged.ids) return written
  const inText = mapIds(written.ids, (ofPart, part) => {
    const [names, kept] = [namesById(ids[part]), new Set(merged.ids[part].values())]
    const now = (id: number) => (kept.has(id) ? id : merged.ids[part].get(names.get(id) as string))
    return new Map([...ofPart].flatMap(([name, id]) => (names.has(id) && now(id) ? [[name, now(id) as number]] : [])))
  })
  return { ...written, ids: inText }
}

/** A side brings comments of its own by another text, or by a step that Undo has brought back. */
function bringsComments({ ids, written }: State, base: State): boolean {
  if (written?.text !== base.written?.text) return true
  if (!written || ids === base.ids) return false
  return Object.values(
    mapIds(ids, (ofPart, part) => {
      const [inText, inBase] = [new Set(written.ids[part].values()), new Set(base.ids[part].values())]
      return [...ofPart.values()].some((id) => inText.has(id) && !inBase.has(id))
    }),
  ).includes(true)
}

/** The comments of both sides, for the draft that was merged from them. */
export function mergeWritten({ base, mine, theirs }: Versions<State>, merged: State): Written | undefined {
  const [isMineNew, isTheirsNew] = [bringsComments(mine, base), bringsComments(theirs, base)]
  if (!isTheirsNew) return carriedTo(merged, isMineNew || merged === mine ? mine : merged === theirs ? theirs : base)
  if (!isMineNew) return carriedTo(merged, theirs)
  const texts = mapValues({ base, mine, theirs }, (side) => textOf({ ...merged, written: carriedTo(merged, side) }))
  return { text: mergeYamlTexts(texts as Versions<string>, merged.draft), ids: merged.ids, says: merged.draft }
}

/** The text, in which the step of each id in `heirs` is now known by the id that it is mapped to. */
export function withHeirs(written: Written, heirs: ReadonlyMap<number, number>): Written {
  const steps = new Map([...written.ids.steps].map(([name, id]) => [name, heirs.get(id) ?? id]))
  return { text: written.text, ids: { ...written.ids, steps } }
}
