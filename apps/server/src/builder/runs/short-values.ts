import { startOf } from '@skein/engine'
import { type Json, stringifyJson } from '@skein/flow'
import { previewOf } from '../../runs/trace/preview.ts'

export const shortText = (text: string, most: number) => (text.length > most ? `${startOf(text, most)}…` : text)

export const sizeInWords = (bytes: number) => `${bytes.toLocaleString('en-US')} bytes`

/** About `most` characters of a value. One with too many keys or levels to keep its shape becomes the start of its JSON. */
export function shortValue(whole: Json, most: number): { value: Json; cut: boolean; bytes: number } {
  const preview = previewOf(whole, most)
  if (!preview.cut) return preview
  const text = stringifyJson(preview.value)
  return text.length > 2 * most ? { ...preview, value: shortText(text, most) } : preview
}

/** The values that are not null, and under `shortened` the whole size of each that was cut. */
export function shortValues(values: Record<string, Json>, most: number): Record<string, Json> {
  const given = Object.entries(values).filter(([, value]) => value !== null)
  const short = given.map(([name, value]) => ({ name, ...shortValue(value, most) }))
  const cut = short.filter(({ cut }) => cut).map(({ name, bytes }) => `${name} has ${sizeInWords(bytes)}`)
  return {
    ...Object.fromEntries(short.map(({ name, value }) => [name, value])),
    ...(cut.length > 0 && { shortened: cut.join(', ') }),
  }
}
