import { readdir, readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { parseDocumentText } from '@skein/flow'
import { SYSTEM } from '../auth/permissions.ts'
import type { Feature, Org } from '../base/app.ts'
import { importAgents } from './import.ts'
import { agentRoutes } from './routes.ts'

async function deployExamples(org: Org): Promise<void> {
  const folder = org.app.assets.examples
  const files = (await readdir(folder, { recursive: true })).filter((name) => name.endsWith('.yaml')).sort()
  const texts = await Promise.all(files.map((name) => readFile(join(folder, name), 'utf8')))
  await importAgents({ ...org, actor: SYSTEM }, { agents: texts.map(parseDocumentText), deploy: true, note: 'Example' })
}

export const agentsFeature: Feature = { routes: agentRoutes, setUpOrg: deployExamples }
