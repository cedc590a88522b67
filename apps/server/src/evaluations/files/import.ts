import { CallError } from '@skein/engine'
import { toText } from '@skein/flow'
import * as z from 'zod'
import type { Org, Scope } from '../../agents/context.ts'
import { ApiError, invalidInput, schemaError } from '../../platform/errors.ts'
import { coverageOf } from '../datasets/coverage.ts'
import { scorersSchema } from '../datasets/scorers.ts'
import { caseView, type DatasetKey, listDatasets, writeDataset } from '../datasets/service.ts'
import { shapeForImport } from '../datasets/shape.ts'
import { Columns } from './columns.ts'
import type { SheetChoice } from './read-sheet.ts'
import { fileError, type Table } from './table.ts'

export type DatasetUpload = { bytes: Buffer; mediaType: string | undefined }

export const importOptionsSchema = z.object({
  mode: z.enum(['replace', 'append']).optional(),
  sheet: z.string().optional(),
  decimal: z.enum(['point', 'comma']).optional(),
  /** Each column's target in turn, separated by commas. An empty one is ignored. */
  columns: z.string().optional(),
  /** The dataset's `version`, which it must still have. Empty if the dataset must be new. */
  basedOn: z.string().optional(),
})
/** `dataset` is the one that the cases would join, whose scorers may check them. */
export const previewOptionsSchema = importOptionsSchema
  .omit({ basedOn: true })
  .extend({ dataset: z.string().optional() })
type ImportOptions = z.infer<typeof importOptionsSchema> & { modelLabelled?: boolean }

const settingsSchema = z.strictObject({ scorers: scorersSchema.optional(), modelLabelled: z.boolean().optional() })

/** Otherwise it would be taken for CSV, and refused for its quotes. */
const WRAPPED_JSON = /^\s*(?:```|\/\/|#)[^\n]*\n\s*(?:\[\s*)?\{\s*"/

const PREVIEW_ROWS = 5
const PREVIEW_LENGTH = 200

/** The first bytes outrank the media type: Windows calls a CSV file an Excel one, and `curl -d` calls anything a form. */
async function readTable(
  { app }: Org,
  { bytes, mediaType = '' }: DatasetUpload,
  columns: Columns,
  choice: SheetChoice,
): Promise<Table> {
  const { readSeparated, readSheets } = await import('./read-sheet.ts')
  const start = bytes.toString('latin1', 0, 4)
  if (start === '\xd0\xcf\x11\xe0') {
    throw fileError('The workbook is in an old format or has a password. Save it as .xlsx without one, or as CSV')
  }
  if (start === 'PK\x03\x04' || mediaType.includes('spreadsheetml')) {
    return readSheets(await app.connectors.reader.workbook(bytes, new AbortController().signal), columns, choice)
  }
  if (/^(multipart|image|audio|video)\/|pdf/i.test(mediaType)) {
    throw new ApiError(415, 'unsupported-media-type', 'Send CSV, Excel (.xlsx), JSON or JSON Lines as the whole body')
  }
  const text = (await import('@skein/connectors/tables')).decodeText(bytes, mediaType)
  if (!/csv|tab-sep/i.test(mediaType) && WRAPPED_JSON.test(text)) {
    throw fileError('The JSON begins with a comment or a ``` fence. Remove that line')
  }
  const { readJson, readJsonLines } = await import('./read-json.ts')
  const saysLines = /ndjson|jsonl|json-lines/i.test(mediaType) && !/^\s*\[/.test(text)
  if (saysLines || (!/csv/i.test(mediaType) && looksLikeLines(text))) {
    return readJsonLines(text, columns, app.settings.limits)
  }
  const isJson = /json/i.test(mediaType) || (!/csv|tab-sep/i.test(mediaType) && /^\s*[[{]/.test(text))
  return isJson ? readJson(text, columns, app.settings.limits) : readSeparated(text, columns)
}

/** An object on the first line, and another on the next. */
const looksLikeLines = (text: string) => /^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{/.test(text)

async function read(org: Org, slug: string, upload: DatasetUpload, options: ImportOptions, isPreview: boolean) {
  const { shape, accepted, toDraft } = await shapeForImport(org, slug)
  const columns = new Columns(accepted)
  const table = await readTable(org, upload, columns, { sheet: options.sheet, anyOfSeveral: isPreview }).catch(
    (error) => {
      if (!(error instanceof CallError)) throw error
      throw error.code === 'limit-exceeded' ? new ApiError(422, error.code, error.message) : fileError(error.message)
    },
  )
  const { toCases } = await import('./to-cases.ts')
  const decimal = options.decimal && ({ point: '.', comma: ',' } as const)[options.decimal]
  const source = { table, shape: accepted, columns, limits: org.app.settings.limits }
  const found = toCases(source, { mapping: options.columns?.split(','), decimal })
  return { table, shape, columns, toDraft, ...found, cases: found.cases.map(toDraft.ofCase) }
}

export async function importDataset(scope: Scope, key: DatasetKey, upload: DatasetUpload, options: ImportOptions) {
  const { table, cases, faults, ignored, toDraft } = await read(scope, key.slug, upload, options, false)
  if (faults.length > 0) throw invalidInput(faults)
  const settings = settingsSchema.safeParse(table.settings ?? {})
  if (settings.error) throw schemaError(settings.error)
  const { mode = 'replace', modelLabelled } = options
  const basedOn = options.basedOn === '' ? null : options.basedOn
  const scorers = settings.data.scorers?.map(toDraft.ofScorer)
  const { size } = await writeDataset(scope, key, { cases, mode, basedOn, modelLabelled, ...settings.data, scorers })
  return { cases: size, ...(ignored.length > 0 && { ignoredColumns: ignored }) }
}

/** How an import would read the file. Nothing changes. */
export async function previewImport(
  org: Org,
  slug: string,
  upload: DatasetUpload,
  options: z.infer<typeof previewOptionsSchema>,
) {
  const { table, shape, columns, cases, faults, targets, ignored } = await read(org, slug, upload, options, true)
  const joined = (await listDatasets(org, slug)).find(({ name }) => name === options.dataset)
  const ownScorers = settingsSchema.safeParse(table.settings ?? {}).data?.scorers
  const scorers = ownScorers ?? joined?.scorers ?? []
  const shown = (cell: Table['rows'][number]['cells'][number] = null) =>
    toText(cell && typeof cell === 'object' ? cell.json : cell).slice(0, PREVIEW_LENGTH)
  const top = table.rows.slice(0, PREVIEW_ROWS)
  return {
    total: table.rows.length,
    sheets: table.sheets ?? [],
    sheet: table.sheet ?? null,
    targets: [...columns.fields, ...columns.extras].map(({ id }) => id),
    columns: table.headers.map((header, index) => ({
      header,
      target: targets[index] ?? null,
      samples: top.map(({ cells }) => shown(cells[index])),
    })),
    cases: faults.length > 0 ? [] : cases.slice(0, PREVIEW_ROWS).map(caseView),
    /** The file's own, which take the place of the dataset's. */
    scorers: ownScorers ?? null,
    problems: faults,
    ignoredColumns: ignored,
    coverage: faults.length > 0 ? null : await coverageOf(cases, scorers, shape),
  }
}

export type ImportPreview = Awaited<ReturnType<typeof previewImport>>
