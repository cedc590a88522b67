import { formatReferencePath, type Reference, type ReferencePath } from '../references/parse.ts'

/** A reference of `text` with other paths. Its marks, its fallback and its filters stay as they were typed. */
export function withAlternatives(
  text: string,
  { paths: written, range: [start, end] }: Reference,
  paths: Pick<ReferencePath, 'root' | 'segments'>[],
  { orNull = false } = {},
): string {
  const alternatives = [...paths.map(formatReferencePath), ...(orNull ? ['null'] : [])].join(' ?? ')
  return text.slice(start, written[0]?.range[0]) + alternatives + text.slice(written.at(-1)?.range[1], end)
}
