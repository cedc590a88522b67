import { useMutation } from '@tanstack/react-query'
import { ArrowUp } from 'lucide-react'
import { useEffect, useRef } from 'react'
import { beforeRefresh } from '../../../api/refresh.ts'
import { client } from '../../../api/trpc.ts'
import { IconButton, messageOf, Notice, Textarea, useSingleFlight } from '../../../ui/index.ts'
import { useDocumentStore } from '../../draft/document.ts'
import { flush } from '../../draft/saving.ts'
import { useAssistant } from '../store.ts'
import { isBusy, type Proposal } from '../use-proposal.ts'

type Props = { proposal: Proposal | null; needsModel: boolean; placeholder: string }

/** The text stays in the field until the server has taken the request. */
async function ask(text: string, continues: string | undefined): Promise<void> {
  const { slug } = useDocumentStore.getState()
  await flush()
  const clear = () =>
    useAssistant.setState((now) => (now.text.startsWith(text) ? { text: now.text.slice(text.length) } : {}))
  await client.assistant.ask.mutate({ agent: slug, text, continues }, beforeRefresh(clear))
}

export function Composer({ proposal, needsModel, placeholder }: Props) {
  const text = useAssistant((state) => state.text)
  const send = useMutation({ mutationFn: () => ask(text, proposal?.id) })
  const disabled =
    (needsModel && 'The assistant needs a model') ||
    (isBusy(proposal) && 'The assistant is still at work') ||
    (!text.trim() && 'Write a request first')
  const { start } = useSingleFlight()
  // A failure shows as `send.error`.
  const submit = () => !disabled && start(() => send.mutateAsync().catch(() => {}))

  const field = useRef<HTMLTextAreaElement>(null)
  const wantsFocus = useAssistant((state) => state.wantsFocus)
  useEffect(() => {
    if (!wantsFocus) return
    field.current?.focus()
    useAssistant.setState({ wantsFocus: false })
  }, [wantsFocus])

  return (
    <div className="flex shrink-0 flex-col gap-2 px-3 pb-3">
      {send.error && <Notice tone="bad">{messageOf(send.error)}</Notice>}
      <div className="relative">
        <Textarea
          ref={field}
          aria-label="Request"
          placeholder={placeholder}
          className={`block max-h-48 resize-none pr-10 ${proposal ? 'min-h-9.5 py-2' : 'min-h-20'}`}
          value={text}
          onChange={({ target }) => useAssistant.setState({ text: target.value })}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return
            event.preventDefault()
            submit()
          }}
        />
        <IconButton
          size="sm"
          variant={proposal && !text.trim() ? 'ghost' : 'primary'}
          icon={ArrowUp}
          label="Send"
          shortcut="enter"
          className="absolute right-1.5 bottom-1.5"
          disabled={disabled}
          loading={send.isPending}
          onClick={submit}
        />
      </div>
    </div>
  )
}
