import { type AgentDocument, isRequired } from '@skein/flow'
import { useMutation } from '@tanstack/react-query'
import { ArrowUp, MessageSquarePlus } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { tabUser } from '../../api/organization.ts'
import type { TraceStore } from '../../shared/trace/trace-store.ts'
import { EmptyState, IconButton, messageOf, Notice, Textarea, useSingleFlight } from '../../ui/index.ts'
import { ChatTurn } from './chat-turn.tsx'
import { startTest, useReasonAgainstRun } from './start.ts'
import { addChatTurn, changeSetup, setupOf, useRunStatus, useTestRun } from './store.ts'
import { useTurns } from './use-turns.ts'

/** The input that takes a chat's message, if the agent needs that one text and gives one output. */
export function chatInputOf({ inputs = {}, outputs = {} }: AgentDocument): string | undefined {
  const all = Object.entries(inputs)
  const [only, ...others] = all.length === 1 ? all : all.filter(([, field]) => isRequired(field))
  const isText = only?.[1].type === 'string' && !only[1].enum
  return isText && others.length === 0 && Object.keys(outputs).length === 1 ? only[0] : undefined
}

/** `crypto.randomUUID` is missing on plain HTTP. */
const newSessionId = () => `chat-${crypto.getRandomValues(new BigUint64Array(1))[0]?.toString(36)}`

type Props = {
  inputName: string
  trace: TraceStore | undefined
  /** The trace of the turn that is shown. */
  children: ReactNode
}

/** Each message is a test run, and all of one chat share a session. */
export function Chat({ inputName, trace, children }: Props) {
  const stored = useTestRun((state) => setupOf(state).chat)
  const userId = tabUser()
  const chat = stored?.userId === userId ? stored : null
  const sent = chat?.turns ?? []
  const turns = useTurns(sent, trace?.runId)
  const [text, setText] = useState('')
  const status = useRunStatus()
  const isLatest = trace !== undefined && trace.runId === turns.at(-1)?.runId
  const answering = isLatest && (status === null || status === 'queued' || status === 'running')
  const disabled =
    useReasonAgainstRun() || (answering && 'The agent is still answering') || (!text.trim() && 'Write a message first')

  const send = useMutation({
    async mutationFn(message: string) {
      const sessionId = chat?.sessionId ?? newSessionId()
      const { agent } = useTestRun.getState()
      const runId = await startTest({ input: { [inputName]: message }, sessionId })
      if (useTestRun.getState().agent !== agent) return
      addChatTurn({ userId, sessionId, turns: sent }, { runId, text: message })
      setText((typed) => (typed === message ? '' : typed))
    },
  })
  const { start } = useSingleFlight()
  // A failure shows as `send.error`.
  const submit = () => !disabled && start(() => send.mutateAsync(text).catch(() => {}))
  const shown = turns.some(({ runId }) => runId === trace?.runId)

  return (
    <div className="@container flex h-full">
      {/* With no room for both, the trace is left to its own tab. */}
      <div className="flex @xl:w-[44%] w-full min-w-0 shrink-0 flex-col @xl:border-r">
        {/* A reversed column stays at its end as text arrives. */}
        <div className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto">
          {turns.length === 0 && (
            <EmptyState title="Chat with the draft" className="py-4">
              The messages share a session, so a model step with history remembers them.
              {stored && !chat && (
                <button
                  type="button"
                  className="link mx-auto mt-1 block"
                  onClick={() => changeSetup({ chat: { ...stored, userId } })}
                >
                  Open the chat that someone left in this browser
                </button>
              )}
            </EmptyState>
          )}
          <div role="log" aria-label="Chat" className="flex flex-col gap-2.5 p-3 empty:p-0">
            {turns.map((turn) => (
              <ChatTurn key={turn.runId} {...turn} trace={turn.runId === trace?.runId ? trace : undefined} />
            ))}
          </div>
        </div>
        {send.error && (
          <Notice tone="bad" className="mx-3 mb-2">
            {messageOf(send.error)}
          </Notice>
        )}
        <div className="flex items-end gap-1.5 px-3 pb-3">
          <IconButton
            icon={MessageSquarePlus}
            label="New chat"
            disabled={(send.isPending && 'A message is being sent') || (turns.length === 0 && 'This chat is new')}
            onClick={() => changeSetup({ chat: null })}
          />
          <Textarea
            aria-label="Message"
            placeholder="Write a message"
            rows={1}
            className="max-h-28 min-h-7.5 resize-none py-1"
            value={text}
            onChange={({ target }) => setText(target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
              event.preventDefault()
              submit()
            }}
          />
          <IconButton
            variant="primary"
            icon={ArrowUp}
            label="Send"
            disabled={disabled}
            loading={send.isPending}
            onClick={submit}
          />
        </div>
      </div>
      <div className="flex @max-xl:hidden min-w-0 flex-1">
        {shown ? children : <p className="m-auto text-soft">The trace of each answer shows here.</p>}
      </div>
    </div>
  )
}
