import { readdir, readFile } from 'node:fs/promises'
import { basename, join } from 'node:path'
import { SYSTEM } from '../../access/rights/permissions.ts'
import type { Org } from '../context.ts'
import { importDataset } from './import.ts'

/** An example's dataset lies beside it, as `<agent>.<dataset>.csv`. A model wrote its cases and their labels. */
export async function addExampleDatasets(org: Org): Promise<void> {
  const folder = org.app.assets.examples
  for (const file of await readdir(folder, { recursive: true })) {
    const [slug, name, extension] = basename(file).split('.')
    if (!slug || !name || extension !== 'csv') continue
    const upload = { bytes: await readFile(join(folder, file)), mediaType: 'text/csv' }
    await importDataset({ ...org, actor: SYSTEM }, { slug, name }, upload, { modelLabelled: true })
  }
}
