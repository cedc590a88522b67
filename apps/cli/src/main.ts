import { Command } from 'commander'
import manifest from '../../../package.json' with { type: 'json' }
import { backupCommand, restoreCommand } from './commands/backup.ts'
import { checkCommand } from './commands/check.ts'
import { evalCommand } from './commands/eval.ts'
import { migrateDataCommand, rotateKeyCommand } from './commands/maintenance.ts'
import { pullCommand } from './commands/pull.ts'
import { deployCommand, pushCommand } from './commands/push.ts'
import { resetPasswordCommand } from './commands/reset-password.ts'
import { runCommand } from './commands/run.ts'
import { serveCommand } from './commands/serve.ts'
import { schemaCommand, typesCommand } from './commands/types.ts'
import { workerCommand } from './commands/worker.ts'
import { optimiseOnlyHotWasm } from './memory.ts'
import { refuseOptionsAsValues } from './missing-values.ts'
import { plain } from './output/plain.ts'

optimiseOnlyHotWasm()

const program = new Command('skein').description(manifest.description).version(manifest.version)
const commands = [
  serveCommand,
  workerCommand,
  checkCommand,
  runCommand,
  pullCommand,
  pushCommand,
  deployCommand,
  evalCommand,
  typesCommand,
  schemaCommand,
  backupCommand,
  restoreCommand,
  migrateDataCommand,
  rotateKeyCommand,
  resetPasswordCommand,
]
for (const command of commands) program.addCommand(command)
program.hook('preAction', (_program, command) => refuseOptionsAsValues(command))

try {
  await program.parseAsync()
} catch (error) {
  console.error(plain(`skein: ${error instanceof Error ? error.message : error}`))
  process.exit(1)
}
