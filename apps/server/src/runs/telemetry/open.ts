import type { Logger } from 'pino'
import type { Env } from '../../platform/settings.ts'
import { readTelemetrySettings } from './settings.ts'

/** There is none unless the environment names a receiver, and only then is OpenTelemetry loaded. */
export async function openRunExporter(env: Env, log: Logger) {
  const settings = readTelemetrySettings(env)
  return settings && new (await import('./exporter.ts')).RunExporter(settings, log)
}
