import { type Context, ROOT_CONTEXT, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api'
import { OTLPTraceExporter as JsonExporter } from '@opentelemetry/exporter-trace-otlp-http'
import { OTLPTraceExporter as ProtobufExporter } from '@opentelemetry/exporter-trace-otlp-proto'
import { defaultResource, detectResources, envDetector, resourceFromAttributes } from '@opentelemetry/resources'
import { BasicTracerProvider, BatchSpanProcessor, type SpanExporter } from '@opentelemetry/sdk-trace-base'
import type { SpanNode } from '@skein/engine'
import type { OrgDb } from '@skein/store'
import type { Logger } from 'pino'
import type { EndListener } from '../dispatch/context.ts'
import { readSpans } from '../records/span-values.ts'
import { describeContent } from './content.ts'
import { describeSpan } from './conventions.ts'
import type { TelemetrySettings } from './settings.ts'

type EndedRun = { org: string; db: OrgDb; runId: string; spans: readonly SpanNode[] }

/** The SDK drops what does not fit its queue, so a large run waits for the receiver after this many spans. */
const SPANS_BETWEEN_FLUSHES = 256
const MOST_SPANS_WAITING = 200_000

/** Sends ended runs to an OTLP receiver, one trace for each root run. A run never waits for it. */
export class RunExporter {
  readonly #provider: BasicTracerProvider
  readonly #withContent: boolean
  readonly #log: Logger
  #queue: Promise<void> = Promise.resolve()
  #waiting = 0
  #unflushed = 0

  constructor({ protocol, withContent }: TelemetrySettings, log: Logger) {
    const otlp = protocol === 'http/json' ? new JsonExporter() : new ProtobufExporter()
    const logged: SpanExporter = {
      export: (spans, done) =>
        otlp.export(spans, (result) => {
          if (result.error) log.warn({ err: result.error, spans: spans.length }, 'The OTLP receiver did not take spans')
          done(result)
        }),
      shutdown: () => otlp.shutdown(),
    }
    this.#provider = new BasicTracerProvider({
      resource: defaultResource()
        .merge(resourceFromAttributes({ 'service.name': 'skein' }))
        .merge(detectResources({ detectors: [envDetector] })),
      spanProcessors: [new BatchSpanProcessor(logged)],
    })
    this.#withContent = withContent
    this.#log = log
  }

  readonly onRunEnded: EndListener = (org, runId, { spans }) => {
    const run = { org: org.slug, db: org.db, runId, spans }
    if (this.#waiting > MOST_SPANS_WAITING) {
      this.#log.warn({ runId }, 'A run was not exported, because the OTLP receiver is too far behind')
      return
    }
    this.#waiting += spans.length
    this.#queue = this.#queue
      .then(() => this.#send(run))
      .catch((err) => this.#log.error({ err, runId }, 'A run could not be exported'))
      .finally(() => {
        this.#waiting -= spans.length
      })
  }

  async stop(): Promise<void> {
    await this.#queue
    await this.#provider.shutdown().catch(() => {})
  }

  async #send({ org, db, runId, spans }: EndedRun): Promise<void> {
    const tracer = this.#provider.getTracer('skein')
    // A parent always comes before its children.
    const contexts: Context[] = []
    for (const node of spans) {
      const { name, attributes } = describeSpan(node)
      const hasContent = this.#withContent && (node.type === 'tool' || node.type === 'model')
      const [content] = hasContent ? (await readSpans(db, [node])).map(describeContent) : []
      const span = tracer.startSpan(
        name,
        {
          kind: node.type === 'model' ? SpanKind.CLIENT : SpanKind.INTERNAL,
          startTime: new Date(node.startedAt),
          attributes: { 'skein.org': org, 'skein.run.id': runId, ...attributes, ...content },
        },
        (node.parent && contexts[node.parent.id]) ?? ROOT_CONTEXT,
      )
      contexts[node.id] = trace.setSpanContext(ROOT_CONTEXT, span.spanContext())
      for (const { error, at } of node.tries) span.addEvent('skein.retry', { 'error.type': error.code }, new Date(at))
      for (const { code, span: warned } of node.warnings)
        if (warned === node.id)
          span.addEvent('skein.warning', { 'skein.warning.code': code }, node.endedAt ?? undefined)
      if (node.error) {
        // A failure's message may quote a prompt or a reply.
        span.setStatus({ code: SpanStatusCode.ERROR, message: node.error[this.#withContent ? 'message' : 'code'] })
      }
      span.end(new Date(node.endedAt ?? node.startedAt))
      if (++this.#unflushed % SPANS_BETWEEN_FLUSHES === 0) await this.#provider.forceFlush().catch(() => {})
    }
  }
}
