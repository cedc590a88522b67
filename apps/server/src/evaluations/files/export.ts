import { stringifyJson } from '@skein/flow'
import type { Org } from '../context.ts'
import type { Dataset, MEDIA_TYPES } from '../datasets/answers.ts'
import { withOwnMark } from '../datasets/labels.ts'
import { type DatasetKey, readWhole } from '../datasets/service.ts'
import { shapeOf } from '../datasets/shape.ts'

export async function exportDataset(org: Org, key: DatasetKey, format: keyof typeof MEDIA_TYPES): Promise<Buffer> {
  if (format === 'json') return asJson(org, key)
  if (format === 'jsonl') {
    const lines = (cases: unknown[]) => Buffer.from(cases.map((one) => `${stringifyJson(one)}\n`).join(''))
    return Buffer.concat((await readWhole(org, key, lines, withOwnMark)).pages)
  }
  const { pages } = await readWhole(org, key, (cases) => stringifyJson(cases), withOwnMark)
  return org.app.converter.write(org, { format, pages, shape: await shapeOf(org, key.slug) })
}

/** Put together from its pages, since `stringifyJson` would not pause. */
async function asJson(org: Org, key: DatasetKey): Promise<Buffer> {
  const members = (cases: unknown[]) => Buffer.from(stringifyJson(cases).slice(1, -1))
  const { pages, scorers, modelLabelled } = await readWhole(org, key, members)
  const empty: Dataset = { cases: [], ...(scorers.length > 0 && { scorers }), ...(modelLabelled && { modelLabelled }) }
  const frame = Buffer.from(stringifyJson(empty))
  const [within, comma] = [frame.indexOf('[') + 1, Buffer.from(',')]
  const list = pages.flatMap((page, at) => (at === 0 ? [page] : [comma, page]))
  return Buffer.concat([frame.subarray(0, within), ...list, frame.subarray(within)])
}
