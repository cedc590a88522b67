import { execFile, execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { promisify } from 'node:util'

const idOfNobody = (flag) => Number(execFileSync('id', [flag, 'nobody']))

/** A PostgreSQL of its own on loopback, from the `initdb` and `pg_ctl` on PATH. It goes with `remove`. */
export async function startPostgres() {
  const data = mkdtempSync(join(tmpdir(), 'skein-postgres-'))
  // PostgreSQL refuses to run as root.
  const user = process.getuid() === 0 ? { uid: idOfNobody('-u'), gid: idOfNobody('-g') } : undefined
  if (user) chownSync(data, user.uid, user.gid)
  const run = (program, ...args) => promisify(execFile)(program, ['-D', data, ...args], { ...user, cwd: data })

  const probe = createServer().listen(0, '127.0.0.1')
  await once(probe, 'listening')
  const { port } = probe.address()
  await once(probe.close(), 'close')
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c max_connections=300`

  const postgres = {
    url: `postgres://skein@127.0.0.1:${port}/postgres`,
    get pid() {
      return Number.parseInt(readFileSync(join(data, 'postmaster.pid'), 'utf8'), 10)
    },
    start: () => run('pg_ctl', 'start', '--wait', '--log', join(data, 'log'), '-o', settings),
    /** `fast` ends the sessions and shuts down in order. `immediate` is a crash, and the next start recovers. */
    stop: (mode) => run('pg_ctl', 'stop', '--wait', '--mode', mode),
    async remove() {
      await postgres.stop('immediate').catch(() => {})
      rmSync(data, { recursive: true, force: true })
    },
  }
  try {
    await run('initdb', '--username', 'skein', '--auth', 'trust', '--encoding', 'UTF8', '--no-locale', '--no-sync')
    await postgres.start()
  } catch (error) {
    await postgres.remove()
    throw error.code === 'ENOENT' ? new Error("PostgreSQL's initdb and pg_ctl must be on PATH") : error
  }
  return postgres
}
