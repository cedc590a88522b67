import { type Fields, fits, type JsonObject, own, type ReferenceChoice } from '@skein/flow'

const plain = (name: string) => name.toLowerCase().replaceAll('_', '')

/**
 * A reference for each empty parameter that has a source of its name and a fitting type. Letter case and `_` do not
 * count, but an exact name wins. Among equals the first of `choices` does, which lists the nearest first.
 */
export function mapByName(parameters: Fields, mapped: JsonObject, choices: readonly ReferenceChoice[]): JsonObject {
  const sources = choices.flatMap(({ text, type, path: { root, segments } }) => {
    const name = segments.at(-1) ?? root
    return typeof name === 'string' && root !== 'error' && root !== 'run' ? [{ name, text, type }] : []
  })
  const entries = Object.entries(parameters).flatMap(([name, field]) => {
    const given = own(mapped, name)
    if (given !== undefined && given !== '') return []
    // A whole result would pass as text, but is seldom what a text of that name asks for.
    const fitting = sources.filter(({ type }) => fits(type, field) && !(field.type === 'string' && type.fields))
    const source =
      fitting.find((each) => each.name === name) ?? fitting.find((each) => plain(each.name) === plain(name))
    return source ? [[name, `<<${source.text}>>`] as const] : []
  })
  return Object.fromEntries(entries)
}
