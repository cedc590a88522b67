import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { JsonObject, KnownConnections, Need } from '@skein/flow'
import { createOrg } from '../access/orgs/service.ts'
import { SYSTEM } from '../access/rights/permissions.ts'
import { putVariable } from '../agents/variables/service.ts'
import type { Assets } from '../platform/context.ts'
import { type Env, readSettings } from '../platform/settings.ts'
import { putSecret } from '../resources/secrets/service.ts'
import type { RunView } from '../runs/records/views.ts'
import { type RunningApp, SOURCE_ASSETS, startApp } from '../start.ts'
import type { FileConnection, FileFault } from './file-connections.ts'
import { LocalConnections } from './local-connections.ts'
import { LocalParts } from './local-parts.ts'
import { type LocalRun, runLocally } from './local-run.ts'

export type LocalSetup = {
  connections: FileConnection[]
  /** The operations whose types are wanted. */
  needs: Need[]
  /** Those that the connections name. */
  secrets: Record<string, string>
  variables: JsonObject
  env: Env
  assets?: Assets
}

export type LocalServer = {
  known: KnownConnections
  faults: FileFault[]
  parts: LocalParts
  run(job: LocalRun): Promise<RunView>
  stop(): Promise<void>
}

const ORG = 'local'

/** The same services as a server's, with no port, over a database that is thrown away afterwards. */
export async function startLocalServer(setup: LocalSetup): Promise<LocalServer> {
  const { secrets, variables, assets = SOURCE_ASSETS } = setup
  const data = mkdtempSync(join(tmpdir(), 'skein-run-'))
  // Standard output is for the run's result alone, and a server's own database is none of this run's business.
  const env = { ...setup.env, SKEIN_LOG_LEVEL: 'silent', SKEIN_DATABASE_URL: '', SKEIN_ADMIN_KEY: '' }
  const removeData = () => rmSync(data, { recursive: true, force: true })
  process.once('exit', removeData)
  let running: RunningApp | undefined
  async function stop(): Promise<void> {
    await running?.stop()
    process.off('exit', removeData)
    removeData()
  }

  try {
    const connections = new LocalConnections(setup.connections, {
      secrets: new Map(Object.entries(secrets)),
      var: variables,
    })
    connections.writeCommands(data, ORG)
    running = await startApp(readSettings({ data }, env), { ...assets, examples: data })
    const scope = { ...(await createOrg(running.app, ORG, 'Local')), actor: SYSTEM }
    for (const [name, value] of Object.entries(secrets)) await putSecret(scope, name, { value })
    for (const [name, value] of Object.entries(variables)) {
      await putVariable(scope, name, value).catch((error) => {
        throw new Error(`The variable ${name} is not valid: ${error.message}`)
      })
    }
    const known = await connections.save(scope, setup.needs)
    return {
      known,
      faults: connections.faults,
      parts: new LocalParts(scope),
      run: (job) => runLocally(scope, job),
      stop,
    }
  } catch (error) {
    await stop()
    throw error
  }
}
