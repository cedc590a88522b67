import type { Checked } from '../compile/compiler.ts'
import { type Site, typeOfReferencePath } from '../compile/completion.ts'
import { formatReference, type Reference, type ReferencePath, type Segment } from '../references/parse.ts'
import { ANY, orNull, type Type, typeOfValue, unionOf } from '../types/type.ts'
import { claimName } from './result.ts'

type Address = Pick<ReferencePath, 'root' | 'segments'>

/** The values that pass the boundary of a new sub-agent in one direction: its inputs, or its outputs. */
export class BoundaryValues {
  /** By the reference that gives each, as it is written on the far side. */
  readonly values = new Map<string, { name: string; type: Type }>()
  private readonly names = new Set<string>()

  constructor(
    private readonly checked: Checked,
    private readonly isFar: (path: ReferencePath) => boolean,
    /** How the near side reads one of them. */
    private readonly address: (name: string) => Address,
  ) {}

  /** The reference as the near side must write it, or nothing if it does not pass. */
  reroute(reference: Reference, site: Site, { whole }: { whole: boolean }): string | undefined {
    const { paths, fallback } = reference
    if (!paths.some(this.isFar)) return undefined
    const typeOf = (path: ReferencePath) => typeOfReferencePath(this.checked, site, path) ?? ANY
    const [first] = paths
    if (first && paths.every(this.isFar) && (paths.length > 1 || (fallback && whole))) {
      const types = [...paths.map(typeOf), ...(fallback && whole ? [typeOfValue(fallback.value)] : [])]
      const passed = this.pass(
        { paths, fallback: fallback && (whole ? fallback : { value: null }) },
        first,
        unionOf(types),
      )
      return formatReference({ paths: [passed], fallback: whole ? undefined : fallback })
    }
    const rerouted = paths.map((path) => {
      if (!this.isFar(path)) return path
      const known = { ...path, segments: path.segments.slice(0, this.knownLength(path, typeOf)) }
      // With a fallback the reader runs whatever happens, so the value must pass even when it is skipped.
      const isOptional = whole && fallback !== undefined
      const { root, segments } = this.pass(
        { paths: [known], fallback: isOptional ? { value: null } : undefined },
        known,
        isOptional ? orNull(typeOf(known)) : typeOf(known),
      )
      return { root, segments: [...segments, ...path.segments.slice(known.segments.length)] }
    })
    return formatReference({ paths: rerouted, fallback })
  }

  /** Only a part of a path that is sure to be there crosses, so a missing value still fails the step that reads it. */
  private knownLength(path: ReferencePath, typeOf: (path: ReferencePath) => Type): number {
    let length = 1
    for (; typeof path.segments[length] === 'string'; length++) {
      const { type, fields, mixed } = typeOf({ ...path, segments: path.segments.slice(0, length) })
      if (type !== 'file' && (!fields || mixed)) break
    }
    return length
  }

  private pass(reference: Parameters<typeof formatReference>[0], namedAfter: Address, type: Type): Address {
    const text = formatReference(reference)
    const wanted = namedAfter.segments.findLast((segment: Segment) => typeof segment === 'string')
    const passed = this.values.get(text) ?? { name: claimName(String(wanted), this.names), type }
    this.values.set(text, passed)
    return this.address(passed.name)
  }
}
