import { useState } from 'react'
import { useAskAssistant } from '../../../shared/assistant/use-ask-assistant.tsx'
import { NewNameField, suggestedName, whyNotNewName } from '../../../shared/evaluations/name-field.tsx'
import { ConfirmDialog, Field, Select, Textarea } from '../../../ui/index.ts'

const COUNTS = [5, 10, 20].map((value) => ({ value, label: `${value} cases` }))

type Props = {
  slug: string
  /** Left out while the agent has none. */
  dataset?: string
  onClose(): void
}

export function DraftCasesDialog({ slug, dataset, onClose }: Props) {
  const assistant = useAskAssistant(slug, onClose)
  const [typed, setTyped] = useState(suggestedName([]))
  const [count, setCount] = useState(10)
  const [wishes, setWishes] = useState('')
  const name = dataset ?? typed.trim()
  const place = dataset ? `the dataset ${name}, unlike those that it has` : `a new dataset named ${name}`
  const text = `Draft ${count} cases for ${place}. Leave the agent as it is. ${wishes.trim()}`.trim()
  return (
    <ConfirmDialog
      size="md"
      title={dataset ? `Draft cases for ${dataset}` : 'Draft cases'}
      description="The assistant writes inputs and the outputs that it expects, and shows them beside the canvas. They are added only if you accept them, and are marked as model-labelled."
      confirmLabel={assistant.replaces ? 'Replace the proposal' : 'Ask the assistant'}
      disabled={assistant.whyNot || whyNotNewName(name, [])}
      onConfirm={() => assistant.ask({ agent: slug, text, dataset })}
      onClose={onClose}
    >
      <div className="grid gap-3.5 sm:grid-cols-2">
        {!dataset && <NewNameField label="New dataset" value={typed} datasets={[]} onChange={setTyped} />}
        <Field label="How many">
          <Select value={count} onChange={setCount} options={COUNTS} />
        </Field>
      </div>
      <Field
        label="What they should cover"
        aside="Optional"
        hint="Such as rare inputs, or mistakes that you have seen."
      >
        <Textarea value={wishes} onChange={({ target }) => setWishes(target.value)} />
      </Field>
      {assistant.notices}
    </ConfirmDialog>
  )
}
