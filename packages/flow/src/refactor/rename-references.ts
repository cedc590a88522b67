import type { Checked } from '../compile/compiler.ts'
import { oneMemberOf, referenceTypesAt, type Site, typeOfReferencePath } from '../compile/completion.ts'
import type { AgentDocument } from '../document/agent.ts'
import { fieldArgumentOf } from '../filters/table.ts'
import { own } from '../json.ts'
import {
  formatFilter,
  formatReferencePath,
  type Reference,
  type ReferencePath,
  withArguments,
} from '../references/parse.ts'
import { referencesInText } from '../references/rewrite.ts'
import type { Type } from '../types/type.ts'
import type { FieldRename } from './rename-declaration.ts'
import { refuse } from './result.ts'
import { mapTextsBySite } from './sites.ts'

type Replacement = { range: Reference['range']; text: string }

const has = (type: Type | undefined, name: string) => own(type?.fields, name) !== undefined

/**
 * Compares what each reference sees before and after the declaration changed. So it finds the field behind loops, groups,
 * filters, transforms, tools' arguments and other agents, and leaves alone any other of the same name.
 */
export function followReferences(document: AgentDocument, old: Checked, now: Checked, { from, to }: FieldRename) {
  /** `holderIn` gives the type of the object whose field `reader` names. */
  function isRenamed(reader: string, holderIn: (checked: Checked) => Type | undefined): boolean {
    const [was, is] = [holderIn(old), holderIn(now)]
    if (!has(was, from) || !has(is, to)) return false
    if (!has(is, from)) return true
    if (has(was, to)) return false
    return refuse(`In ${document.slug}, ${reader} may read this ${from} or another one`)
  }

  function inPath(path: ReferencePath, site: Site): Replacement[] {
    const place = path.segments.findIndex((segment, i) => {
      if (segment !== from) return false
      const holder = oneMemberOf({ ...path, segments: path.segments.slice(0, i) })
      return isRenamed(formatReferencePath(path), (checked) => typeOfReferencePath(checked, site, holder))
    })
    if (place < 0) return []
    return [{ range: path.range, text: formatReferencePath({ ...path, segments: path.segments.with(place, to) }) }]
  }

  /** Such as the field of `sort("x")`. */
  function inFilters(reference: Reference, site: Site): Replacement[] {
    return (reference.filters ?? []).flatMap((call, i) => {
      const field = call.args[fieldArgumentOf(call.name)]
      if (!field || !('value' in field) || field.value !== from) return []
      const memberIn = (checked: Checked) => referenceTypesAt(checked, site).stages(reference)[i]?.items
      return isRenamed(formatFilter(call), memberIn) ? [{ range: field.range, text: JSON.stringify(to) }] : []
    })
  }

  return mapTextsBySite(document, (written, site) =>
    referencesInText(written)
      .flatMap(withArguments)
      .flatMap((reference) => [...reference.paths.flatMap((path) => inPath(path, site)), ...inFilters(reference, site)])
      .sort((a, b) => b.range[0] - a.range[0])
      .reduce((current, { range: [start, end], text }) => current.slice(0, start) + text + current.slice(end), written),
  )
}
