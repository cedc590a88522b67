import type { Attributes } from '@opentelemetry/api'
import type { SpanNode, SpanType } from '@skein/engine'

type Description = { name: string; attributes: Attributes }

const operation = (name: string, subject: string, attributes: Attributes): Description => ({
  name: `${name} ${subject}`,
  attributes: { 'gen_ai.operation.name': name, ...attributes },
})

const BY_TYPE: Record<SpanType, (span: SpanNode) => Description> = {
  run: ({ name, revision }) =>
    operation('invoke_agent', name, { 'gen_ai.agent.name': name, 'gen_ai.agent.version': revision?.toString() }),
  step: ({ name, kind }) => ({ name: `step ${name}`, attributes: { 'skein.step.kind': kind } }),
  item: ({ name }) => ({ name: 'item', attributes: { 'skein.item': name } }),
  tool: ({ name }) => operation('execute_tool', name, { 'gen_ai.tool.name': name }),
  model({ name, usage, reused, notes: { model, embeds, cachedTokens, standsInFor } }) {
    // Only model calls carry usage, or a receiver that adds it up would count it at every level.
    const isCounted = !reused && usage.inputTokens + usage.outputTokens > 0
    return operation(embeds ? 'embeddings' : 'chat', model?.id ?? name, {
      'gen_ai.provider.name': model?.provider === 'google' ? 'gcp.gemini' : model?.provider,
      'gen_ai.request.model': model?.id ?? name,
      'gen_ai.usage.input_tokens': isCounted ? usage.inputTokens : undefined,
      'gen_ai.usage.output_tokens': isCounted ? usage.outputTokens : undefined,
      'gen_ai.usage.cache_read.input_tokens': isCounted ? cachedTokens?.read : undefined,
      'gen_ai.usage.cache_creation.input_tokens': isCounted ? cachedTokens?.written : undefined,
      'skein.model': model?.name ?? name,
      'skein.fallback_for': model?.name && name,
      'skein.stands_in_for': standsInFor,
      'skein.cost_usd': isCounted && !usage.partial ? usage.costUsd : undefined,
    })
  },
}

/** A span's name and attributes by OpenTelemetry's GenAI conventions, with none of its values. */
export function describeSpan(span: SpanNode): Description {
  const { name, attributes } = BY_TYPE[span.type](span)
  const common = {
    'skein.status': span.status,
    'skein.reused': span.reused || undefined,
    'error.type': span.error?.code,
  }
  return { name, attributes: { ...attributes, ...common } }
}
