import { useEffect, useState } from 'react'
import { inOrg } from '../../api/organization.ts'
import { flush } from '../../editor/draft/saving.ts'
import { useAskAssistant } from '../../shared/assistant/use-ask-assistant.tsx'
import { Button, ConfirmDialog, Field, Textarea } from '../../ui/index.ts'
import { EXAMPLE_DESCRIPTIONS } from './example-descriptions.ts'
import { useAgentName } from './use-agent-name.tsx'

type Unsent = { name: string; text: string }

const unsentKey = () => `skein.description.${inOrg('')}`
const readUnsent = (): Unsent => JSON.parse(sessionStorage.getItem(unsentKey()) ?? '{"name":"","text":""}')

function keepUnsent(unsent: Unsent): void {
  try {
    sessionStorage.setItem(unsentKey(), JSON.stringify(unsent))
  } catch {
    // With a full store, it lasts as long as the dialog.
  }
}

/**
 * Makes a blank agent, has the assistant build it, and opens its canvas. Any page opens this with
 * `openAgentDialog('describe')`. The tab keeps what was typed until it is sent, since setting up a model leads away.
 */
export function DescribeDialog({ name: given, onClose }: { name?: string; onClose(): void }) {
  const [unsent] = useState(readUnsent)
  const { name, setName, slug, fields, whyNot } = useAgentName(given || unsent.name)
  const [text, setText] = useState(unsent.text)
  const assistant = useAskAssistant(undefined, onClose)
  useEffect(() => keepUnsent({ name, text }), [name, text])

  async function build() {
    await flush()
    await assistant.askForNewAgent({ agent: slug, name, text })
    sessionStorage.removeItem(unsentKey())
  }

  function startFrom(example: Unsent) {
    setText(example.text)
    if (!name.trim() || EXAMPLE_DESCRIPTIONS.some((one) => one.name === name)) setName(example.name)
  }

  const hasOwnText = text.trim() !== '' && EXAMPLE_DESCRIPTIONS.every((one) => one.text !== text)
  return (
    <ConfirmDialog
      size="md"
      title="Describe a new agent"
      description="The assistant builds it and shows its proposal on the canvas. The agent stays blank until you accept that."
      confirmLabel="Build it"
      disabled={assistant.whyNot || whyNot || (!text.trim() && 'Describe what the agent should do')}
      onConfirm={build}
      onClose={onClose}
    >
      <div className="grid gap-3.5 sm:grid-cols-2">{fields}</div>
      <Field label="Description" hint="Say what goes in, what should happen, and what comes out.">
        <Textarea className="min-h-28" value={text} onChange={({ target }) => setText(target.value)} />
      </Field>
      <fieldset aria-label="Examples" className="flex flex-wrap items-center gap-1.5">
        <span className="text-sm text-soft">Start from</span>
        {EXAMPLE_DESCRIPTIONS.map((example) => (
          <Button
            key={example.name}
            size="sm"
            disabled={hasOwnText && 'Clear your description first'}
            onClick={() => startFrom(example)}
          >
            {example.name}
          </Button>
        ))}
      </fieldset>
      {assistant.notices}
    </ConfirmDialog>
  )
}
