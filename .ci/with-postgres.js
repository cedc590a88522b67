// Runs a command with SKEIN_TEST_DATABASE_URL naming a PostgreSQL that lives as long as the command does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { startPostgres } from '../chaos/postgres.js'
import './temp-in-memory.js'

const [program, ...args] = process.argv.slice(2)
const postgres = await startPostgres()
try {
  const child = spawn(program, args, {
    stdio: 'inherit',
    env: { ...process.env, SKEIN_TEST_DATABASE_URL: postgres.url },
  })
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal))
  process.exitCode = (await once(child, 'exit'))[0] ?? 1
} finally {
  await postgres.remove()
}
