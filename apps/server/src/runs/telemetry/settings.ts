import type { Env } from '../../platform/settings.ts'

export type TelemetrySettings = { protocol: 'http/protobuf' | 'http/json'; withContent: boolean }

/** `undefined` unless an OTLP endpoint is named. The SDK reads the other `OTEL_*` variables itself. */
export function readTelemetrySettings(env: Env): TelemetrySettings | undefined {
  const otlp = (name: string) => env[`OTEL_EXPORTER_OTLP_TRACES_${name}`] || env[`OTEL_EXPORTER_OTLP_${name}`]
  const exporters = (env.OTEL_TRACES_EXPORTER || (otlp('ENDPOINT') ? 'otlp' : 'none')).split(/\s*,\s*/)
  if (!exporters.includes('otlp') || env.OTEL_SDK_DISABLED?.toLowerCase() === 'true') return undefined

  const protocol = otlp('PROTOCOL') || 'http/protobuf'
  if (protocol !== 'http/protobuf' && protocol !== 'http/json') {
    throw new Error(`OTEL_EXPORTER_OTLP_PROTOCOL is ${protocol}, but Skein speaks http/protobuf and http/json`)
  }
  const capture = env.OTEL_INSTRUMENTATION_GENAI_CAPTURE_MESSAGE_CONTENT ?? ''
  return { protocol, withContent: /^(true|span_only|span_and_event)$/i.test(capture) }
}
