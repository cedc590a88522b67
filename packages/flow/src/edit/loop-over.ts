// Which lists a new group could loop over, and how its steps then read one member.

import { type ReferenceChoice, referenceChoices, typeOfReferencePath } from '../compile/completion.ts'
import { loopOwner } from '../compile/loop-owner.ts'
import { type PlannedStep, reach } from '../compile/plan.ts'
import type { AgentDocument } from '../document/agent.ts'
import { isLooping } from '../document/step-settings.ts'
import { isEqual, type Json, type Path } from '../json.ts'
import { EACH, formatReference, parseText, type ReferencePath, stepNamedBy } from '../references/parse.ts'
import { replacePaths } from '../references/rewrite.ts'
import { fits } from '../types/fit.ts'
import { ANY, type Type } from '../types/type.ts'
import { type Address, plainReference } from './group-outputs.ts'
import { inputsOf } from './ports.ts'
import { mapSettings, namesWithin, outermostOf, pathsIn, type Setting, settingsOf } from './scopes.ts'
import type { WiringContext } from './wire-source.ts'

export type LoopChoice = { text: string; type: Type }

const startsWith = (path: Address, start: Address) =>
  path.root === start.root && start.segments.every((segment, i) => segment === path.segments[i])

const MAX_DEPTH = 3

/** The lists that a group of these steps could loop over: first those that they loop over or read, then the nearest. */
export function loopChoices(
  document: AgentDocument,
  names: readonly string[],
  { checked }: WiringContext,
): LoopChoice[] {
  const selected = outermostOf(document, names)
  const [first] = selected
  if (!first) return []
  const site = { step: first.step.name, path: ['if'] }
  const hidden = namesWithin([...reach(selected, 'dependents')])
  const listsIn = (choice: ReferenceChoice, depth: number): ReferenceChoice[] => {
    if (choice.type.type === 'array') return [choice]
    return depth < MAX_DEPTH
      ? referenceChoices(checked, site, choice.path).flatMap((part) => listsIn(part, depth + 1))
      : []
  }
  const ownLoop = isLooping(first.step)
  const typed = referenceChoices(checked, site)
    .filter(({ path }) => !hidden.has(stepNamedBy(path) ?? '') && !(ownLoop && path.root === 'item'))
    .flatMap((choice) => listsIn(choice, 0))
    .filter(({ path }) => path.segments.at(-1) !== 'errors')
    .reverse()

  const within = namesWithin(selected)
  const settings = settingsOf(document).filter(({ reader }) => within.has(reader?.step.name ?? ''))
  const read = settings.flatMap(pathsIn).filter((path) => !hidden.has(stepNamedBy(path) ?? ''))
  const choiceOf = (path: ReferencePath) => ({
    text: formatReference({ paths: [path] }),
    type: typeOfReferencePath(checked, site, path) ?? ANY,
  })
  // What is read by its members is a list, even where its type is not known.
  const indexed = read.flatMap((path) => {
    const at = path.segments.findIndex((segment) => typeof segment !== 'string')
    return at < 0 || (path.root === 'item' && ownLoop)
      ? []
      : [choiceOf({ ...path, segments: path.segments.slice(0, at) })]
  })
  const looped = selected.flatMap(({ step }) => {
    const list = step.forEach?.in
    const lone = typeof list === 'string' ? parseText(list).lone : undefined
    if (!lone || lone.paths.some((path) => hidden.has(stepNamedBy(path) ?? ''))) return []
    const type = checked.placeOf(step.name, { path: [] }).loop.item ?? ANY
    return [{ text: String(list), type: { type: 'array', items: type } as Type }]
  })
  const isRead = ({ path }: ReferenceChoice) => read.some((one) => startsWith(one, path))
  const upstream = namesWithin([...reach(selected, 'dependencies')])
  const isUpstream = ({ path }: ReferenceChoice) => upstream.has(stepNamedBy(path) ?? '')
  const ranked = [...typed.filter(isRead), ...typed.filter(isUpstream), ...typed].map(({ path }) => choiceOf(path))
  const all = [...looped, ...indexed, ...ranked]
  return all.filter(({ text }, i) => all.findIndex((other) => other.text === text) === i)
}

/** Has the steps read `item` where they read the first member of the list, or the list where only a member fits. */
export function readMembers(document: AgentDocument, steps: PlannedStep[], list: Json, context: WiringContext) {
  const [source, ...others] = plainReference(list)?.paths ?? []
  if (!source || others.length > 0) return document
  const within = namesWithin(steps)

  function onlyMemberFits(path: ReferencePath, step: string, at: Path): boolean {
    const type = typeOfReferencePath(context.checked, { step, path: at }, path)
    const port = inputsOf(document, step, context.agents).ports.find((one) => isEqual(one.path, at))
    if (!port || type?.type !== 'array') return false
    const member = type.items ?? ANY
    // A list can become text, but a setting that is nothing else, such as a URL, was meant to have one of its texts.
    if (port.field.type === 'string') return member.type === 'string' || member.type === 'any'
    return !fits(type, port.field) && fits(member, port.field)
  }

  function asMember(path: ReferencePath, { reader, slot }: Setting, at: Path, isLone: boolean): Address | undefined {
    if (!reader || !within.has(reader.step.name) || !startsWith(path, source as Address)) return undefined
    if (within.has(loopOwner(reader, slot.role, 'item')?.step.name ?? '')) return undefined
    const [place, ...rest] = path.segments.slice(source?.segments.length)
    const isList = place === undefined || place === EACH
    const isMember = place === 0 || (isList && isLone && onlyMemberFits(path, reader.step.name, at))
    return isMember ? { root: 'item', segments: rest } : undefined
  }

  return mapSettings(document, (text, setting, at) =>
    replacePaths(text, (path) => asMember(path, setting, at, plainReference(text) !== undefined)),
  )
}
