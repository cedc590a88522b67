// Real database servers on loopback, from the programs on PATH.
import { execFile, spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'
import mysql from 'mysql2/promise'
import { vi } from 'vitest'
import { freePorts } from './local-servers.ts'

export { startPostgres } from '../../../../chaos/postgres.js'

/** Whether to skip the tests that need this program. In CI they fail instead. */
export const lacks = (program) => !process.env.CI && Boolean(spawnSync(program, ['--version']).error)

export async function startMysql() {
  const data = mkdtempSync(join(tmpdir(), 'skein-mysql-'))
  const settings = [
    ...['--no-defaults', `--user=${userInfo().username}`, `--datadir=${data}`, '--skip-log-bin'],
    ...['--innodb-redo-log-capacity=8M', '--innodb-doublewrite=0', '--performance-schema=0'],
  ]
  await promisify(execFile)('mysqld', [...settings, '--initialize-insecure'])
  const [port] = await freePorts(1)
  const listening = [`--port=${port}`, '--bind-address=127.0.0.1', `--socket=${join(data, 'socket')}`, '--mysqlx=0']
  const server = spawn('mysqld', [...settings, ...listening, '--local-infile=1'], { stdio: 'ignore' })
  const exited = once(server, 'exit')
  const root = await vi.waitFor(() => mysql.createConnection({ host: '127.0.0.1', port, user: 'root' }), {
    timeout: 120_000,
    interval: 100,
  })
  await root.query('create database shop')
  await root.end()
  return {
    url: `mysql://root@127.0.0.1:${port}/shop`,
    data,
    async remove() {
      server.kill('SIGKILL')
      await exited
      rmSync(data, { recursive: true, force: true })
    },
  }
}
