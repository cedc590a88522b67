import { Wrench } from 'lucide-react'
import type { ReactNode } from 'react'
import { useStore } from 'zustand'
import { Badge, cn, Notice, QueryState } from '../../../ui/index.ts'
import { FileLink } from '../../values/file-link.tsx'
import { Markdown } from '../../values/markdown.tsx'
import { LongText, ValueView } from '../../values/value-view.tsx'
import type { TraceStore } from '../trace-store.ts'
import type { SpanRow } from '../types.ts'
import { useSpanDetail } from '../use-trace.ts'
import { type ModelMessage, messagesOf, replyOf, structureOf } from './messages.ts'
import { CutNote } from './span-value.tsx'

const SPEAKERS = { system: 'System', user: 'User', assistant: 'Assistant', tool: 'Result of' }

export const SimulatedBadge = () => (
  <Badge tone="warn" title="A simulated model answered. Connect a real one under Settings, Models.">
    simulated
  </Badge>
)

type Props = { trace: TraceStore; row: SpanRow /** The call before it stands just above. */; continues?: boolean }

/** One model call: what it was told since the call before, and its reply, as it is written. */
export function ModelTurn({ trace, row, continues }: Props) {
  const query = useSpanDetail(trace.runId, row)
  const streamed = useStore(trace, ({ texts }) => texts.get(row.id))
  return (
    <QueryState query={query}>
      {(detail) => {
        const messages = messagesOf(detail.input.value)
        const told = continues && messages[0]?.role === 'assistant' ? messages.slice(1) : messages
        const soFar = streamed ?? detail.text
        const reply = replyOf(detail.output.value) ?? (soFar ? replyOf({ text: soFar }) : undefined)
        return (
          <>
            <CutNote runId={trace.runId} detail={detail} part="input" />
            {[...told.entries()].map(([place, message]) => (
              <Message key={place} message={message} />
            ))}
            <CutNote runId={trace.runId} detail={detail} part="output" />
            {detail.notes.unavailable?.map(({ model, reason }) => (
              <Notice key={model} tone="warn" title={`${model} did not answer`}>
                {reason}
              </Notice>
            ))}
            {reply && (
              <Message message={reply}>
                {row.simulated ? (
                  <SimulatedBadge />
                ) : (
                  <span className="font-normal">{detail.notes.model?.id ?? row.name}</span>
                )}
                {row.fallback && <Badge tone="warn">fallback {row.fallback}</Badge>}
                {row.standsInFor && <Badge tone="accent">{`${row.name} in place of ${row.standsInFor}`}</Badge>}
              </Message>
            )}
          </>
        )
      }}
    </QueryState>
  )
}

function Message({ message, children }: { message: ModelMessage; children?: ReactNode }) {
  const { role, text } = message
  const structure = role === 'assistant' || role === 'tool' ? structureOf(text) : undefined
  return (
    <article
      aria-label={`${SPEAKERS[role]} ${message.name ?? 'message'}`}
      className={cn('flex flex-col gap-1 rounded-lg px-2.5 py-2', role === 'assistant' ? 'border' : 'bg-hover')}
    >
      <header className="flex items-center gap-1.5 font-medium text-soft text-xs">
        <span className={cn(role === 'assistant' && 'text-kind-llm')}>{SPEAKERS[role]}</span>
        {message.name && <code>{message.name}</code>}
        {children}
        {message.cutOff && <Badge tone="bad">cut off by the token limit</Badge>}
      </header>
      {message.reasoning && (
        <details className="text-soft">
          <summary className="text-xs">Reasoning</summary>
          <LongText text={message.reasoning} />
        </details>
      )}
      {structure ? (
        <ValueView value={structure} />
      ) : (
        text && (role === 'assistant' ? <Markdown text={text} /> : <LongText text={text} />)
      )}
      {message.files.map((file) => (
        <FileLink key={file.id} file={file} />
      ))}
      {message.toolCalls.map((call) => (
        <div key={call.id} className="flex flex-col gap-1 rounded-md bg-hover px-2 py-1.5">
          <code className="flex items-center gap-1.5 font-medium text-kind-io">
            <Wrench className="size-3!" />
            {call.name}
          </code>
          <ValueView value={structureOf(call.arguments) ?? call.arguments} />
        </div>
      ))}
    </article>
  )
}
