import { type ReactNode, useState } from 'react'
import { ConfirmDialog, Field, Textarea } from '../../ui/index.ts'
import { type AssistantRequest, useAskAssistant } from './use-ask-assistant.tsx'

type Props = {
  title: string
  description: string
  /** What the person adds follows its `text`. */
  request: AssistantRequest
  onClose(): void
  /** What the assistant is shown. */
  children?: ReactNode
}

export function FixDialog({ request, children, ...dialog }: Props) {
  const assistant = useAskAssistant(request.agent, dialog.onClose)
  const [added, setAdded] = useState('')
  return (
    <ConfirmDialog
      {...dialog}
      size="md"
      confirmLabel={assistant.replaces ? 'Replace the proposal' : 'Ask the assistant'}
      disabled={assistant.whyNot}
      onConfirm={() => assistant.ask({ ...request, text: `${request.text} ${added.trim()}`.trim() })}
    >
      {children}
      <Field
        label="Anything to add"
        aside="Optional"
        hint="Say what should happen instead, or what must stay as it is."
      >
        <Textarea value={added} onChange={({ target }) => setAdded(target.value)} />
      </Field>
      {assistant.notices}
    </ConfirmDialog>
  )
}
