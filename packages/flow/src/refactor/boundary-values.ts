import type { Checked } from '../compile/compiler.ts'
import { referenceTypesAt, type Site, typeOfReferencePath } from '../compile/completion.ts'
import { mapValues } from '../json.ts'
import { formatReference, type Reference, type ReferencePath } from '../references/parse.ts'
import { ANY, orNull, type Type, unionOf } from '../types/type.ts'
import { claimName } from './result.ts'
import { type Alternatives, rewriteAlternatives, type SiteRewrite } from './sites.ts'

type Address = Pick<ReferencePath, 'root' | 'segments'>

/** The start of a path that is sure to be there, unless its step was skipped. */
export function knownPartOf(checked: Checked, site: Site, path: ReferencePath): ReferencePath {
  const startOf = (length: number) => ({ ...path, segments: path.segments.slice(0, length) })
  let length = path.root === 'item' || path.root === 'index' ? 0 : 1
  for (; typeof path.segments[length] === 'string'; length++) {
    const { type, fields, mixed } = typeOfReferencePath(checked, site, startOf(length)) ?? ANY
    if (type !== 'file' && (!fields || mixed)) break
  }
  return startOf(length)
}

/** The type of a round is worked out before it is known which of its outputs may be skipped. */
function nullableThroughout({ items, fields, ...type }: Type): Type {
  return orNull({
    ...type,
    ...(items && { items: nullableThroughout(items) }),
    ...(fields && { fields: mapValues(fields, nullableThroughout) }),
  })
}

/**
 * The values that pass the boundary of a new sub-agent in one direction: its inputs, or the outputs of the step that calls
 * it. Filters stay with the reader, so one that fails still fails that step.
 */
export class BoundaryValues {
  /** By the reference that gives each, as it is written on the far side. `site` is where it was first read. */
  readonly values = new Map<string, { name: string; type: Type; site: Site }>()
  private readonly names = new Set<string>()

  constructor(
    private readonly checked: Checked,
    private readonly side: 'inputs' | { outputsOf: string },
    private readonly isFar: (path: ReferencePath, site: Site) => boolean,
  ) {}

  /** A text as the near side must write it. */
  readonly rewrite: SiteRewrite = (text, site) =>
    rewriteAlternatives(text, (reference) => this.reroute(reference, site))

  /** How the far side gives each value, by its name. */
  mapping(): Record<string, string> {
    return Object.fromEntries([...this.values].map(([text, { name }]) => [name, text]))
  }

  private reroute(reference: Reference, site: Site): Alternatives | undefined {
    const { paths, fallback } = reference
    const isFar = (path: ReferencePath) => this.isFar(path, site)
    if (!paths.some(isFar)) return undefined
    const whole = this.side === 'inputs'
    const [first] = paths
    if (first && paths.every(isFar) && (paths.length > 1 || (fallback && whole))) {
      const passed = { paths, fallback: fallback && (whole ? fallback : { value: null }) }
      const type = unionOf(referenceTypesAt(this.checked, site).alternatives({ ...reference, ...passed }))
      return { paths: [this.pass(passed, first, type, site)], fallback: whole ? undefined : fallback }
    }
    const rerouted = paths.map((path) => {
      if (!isFar(path)) return path
      // Only a part that is sure to be there crosses, so a missing value still fails the step that reads it.
      const known = knownPartOf(this.checked, site, path)
      const type = typeOfReferencePath(this.checked, site, known) ?? ANY
      // With a fallback the reader runs whatever happens, so the value must pass even when it is skipped.
      const isOptional = whole && fallback !== undefined
      const passed = { paths: [known], fallback: isOptional ? { value: null } : undefined }
      const { root, segments } = this.pass(passed, known, isOptional ? orNull(type) : type, site)
      return { root, segments: [...segments, ...path.segments.slice(known.segments.length)] }
    })
    return { paths: rerouted, fallback }
  }

  private pass(reference: Alternatives, namedAfter: Address, type: Type, site: Site): Address {
    const text = formatReference(reference)
    const wanted = namedAfter.segments.findLast((segment) => typeof segment === 'string') ?? namedAfter.root
    const passed = this.values.get(text) ?? {
      name: claimName(wanted, this.names),
      type: reference.paths.some(({ root }) => root === 'loop') ? nullableThroughout(type) : type,
      site,
    }
    this.values.set(text, passed)
    return this.side === 'inputs'
      ? { root: 'input', segments: [passed.name] }
      : { root: 'step', segments: [this.side.outputsOf, passed.name] }
  }
}
