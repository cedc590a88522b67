import type { Flags } from '@skein/server'
import { Command } from 'commander'
import { bundledAssets } from '../assets.ts'
import { startWithSmallHeap } from '../memory.ts'
import { runUntilSignal } from './lifetime.ts'

export const serveCommand = new Command('serve')
  .description('serve the studio and the API on one port')
  .option('--port <number>', 'the port to listen on (default: 4800)')
  .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
  .option('--data <folder>', 'where the database and files are kept (default: .skein)')
  .action((flags: Flags) => startWithSmallHeap(() => serve(flags)))

async function serve(flags: Flags): Promise<void> {
  // Loaded here, so that commands which need no server start at once.
  const { readSettings, SOURCE_ASSETS, startServer } = await import('@skein/server')
  const settings = readSettings(flags, process.env)
  const assets = bundledAssets ?? SOURCE_ASSETS
  const studio = process.env.SKEIN_STUDIO_DIR || assets.studio
  const server = await startServer(settings, { ...assets, studio }).catch((error) => {
    if (error.code !== 'EADDRINUSE') throw error
    throw new Error(`Port ${settings.port} is in use. Stop what is listening there, or choose another with --port.`)
  })
  runUntilSignal(server)
  console.error(
    `Skein is ready at ${server.origin}, with its data in ${settings.databaseUrl ? 'PostgreSQL' : settings.dataDir}`,
  )
}
