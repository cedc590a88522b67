import { CallError } from '@skein/engine'
import { toText } from '@skein/flow'
import * as z from 'zod'
import { ApiError, invalidInput, schemaError } from '../../platform/errors.ts'
import type { Org, Scope } from '../context.ts'
import type { Case } from '../datasets/case.ts'
import { coverageOf } from '../datasets/coverage.ts'
import { scorersSchema } from '../datasets/scorers.ts'
import { caseView, type DatasetKey, listDatasets } from '../datasets/service.ts'
import { shapeForImport } from '../datasets/shape.ts'
import { writeDataset } from '../datasets/write.ts'
import { Columns } from './columns.ts'
import { casesIn, type ReadJob } from './conversion.ts'
import { fileError, PREVIEW_ROWS, refusalOf, type Table } from './table.ts'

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

const PREVIEW_LENGTH = 200

/** The first bytes outrank the media type: Windows calls a CSV file an Excel one, and `curl -d` calls anything a form. */
async function fileOf({ app, id }: Org, { bytes, mediaType = '' }: DatasetUpload): Promise<ReadJob['file']> {
  const start = bytes.toString('latin1', 0, 4)
  if (start === '\xd0\xcf\x11\xe0') {
    throw fileError('The workbook is in an old format or has a password. Save it as .xlsx without one, or as CSV')
  }
  if (start === 'PK\x03\x04' || mediaType.includes('spreadsheetml')) {
    return app.connectors.reader
      .for([id])
      .workbook(bytes, new AbortController().signal)
      .catch((error) => {
        throw error instanceof CallError ? refusalOf(error) : error
      })
  }
  if (/^(multipart|image|audio|video)\/|pdf/i.test(mediaType)) {
    throw new ApiError(415, 'unsupported-media-type', 'Send CSV, Excel (.xlsx), JSON or JSON Lines as the whole body')
  }
  return { bytes, mediaType }
}

async function read(org: Org, slug: string, upload: DatasetUpload, options: ImportOptions, isPreview: boolean) {
  const { shape, accepted, toDraft } = await shapeForImport(org, slug)
  const decimal = options.decimal && ({ point: '.', comma: ',' } as const)[options.decimal]
  const { pages, ...found } = await org.app.converter.read(org, {
    file: await fileOf(org, upload),
    shape: accepted,
    limits: org.app.settings.limits,
    choices: { sheet: options.sheet, anyOfSeveral: isPreview, mapping: options.columns?.split(','), decimal },
  })
  const cases: Iterable<Case> = {
    *[Symbol.iterator]() {
      for (const one of casesIn(pages)) yield toDraft.ofCase(one)
    },
  }
  return { ...found, shape, columns: new Columns(accepted), toDraft, cases }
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
  const { table, total, shape, columns, cases, faults, targets, ignored } = await read(org, slug, upload, options, true)
  const joined = (await listDatasets(org, slug)).find(({ name }) => name === options.dataset)
  const ownScorers = settingsSchema.safeParse(table.settings ?? {}).data?.scorers
  const scorers = ownScorers ?? joined?.scorers ?? []
  const shown = (cell: Table['rows'][number]['cells'][number] = null) =>
    toText(cell && typeof cell === 'object' ? cell.json : cell).slice(0, PREVIEW_LENGTH)
  const first: Case[] = []
  for (const one of cases) if (first.push(one) === PREVIEW_ROWS) break
  return {
    total,
    sheets: table.sheets ?? [],
    sheet: table.sheet ?? null,
    targets: [...columns.fields, ...columns.extras].map(({ id }) => id),
    columns: table.headers.map((header, index) => ({
      header,
      target: targets[index] ?? null,
      samples: table.rows.map(({ cells }) => shown(cells[index])),
    })),
    cases: first.map(caseView),
    /** The file's own, which take the place of the dataset's. */
    scorers: ownScorers ?? null,
    problems: faults,
    ignoredColumns: ignored,
    coverage: faults.length > 0 ? null : await coverageOf(cases, scorers, shape),
  }
}

export type ImportPreview = Awaited<ReturnType<typeof previewImport>>
