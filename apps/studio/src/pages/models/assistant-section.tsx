import { Link } from '@tanstack/react-router'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { type AssistantSettings, describeBudget, useAssistantSettings } from '../../shared/assistant/settings.ts'
import { Button, ConfirmDialog, Field, Input, PageSection, QueryState, Select } from '../../ui/index.ts'

export function AssistantSection() {
  const query = useAssistantSettings()
  const [isEditing, setEditing] = useState(false)
  return (
    <PageSection
      title="The assistant"
      description="It builds and mends agents in the studio. Its model is sent the drafts, traces and cases that it reads."
    >
      <QueryState query={query}>
        {(settings) => (
          <div className="card flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
            <p className="wrap-anywhere min-w-0 grow basis-56">
              <Standing settings={settings} />
            </p>
            <Link to="/runs" search={{ source: 'assistant' }} className="link">
              Its runs
            </Link>
            <Button
              size="sm"
              disabled={lacks('connections:manage') || (settings.choices.length === 0 && 'Add a real chat model first')}
              onClick={() => setEditing(true)}
            >
              {settings.model ? 'Change' : 'Choose a model'}
            </Button>
            {isEditing && <AssistantDialog settings={settings} onClose={() => setEditing(false)} />}
          </div>
        )}
      </QueryState>
    </PageSection>
  )
}

function Standing({ settings }: { settings: AssistantSettings }) {
  const { model, chosen, choices } = settings
  if (model === null) {
    const lost = chosen === null ? '' : `Its model, ${chosen}, can no longer be used. `
    const next = choices.length === 0 ? 'It needs a real chat model that can call tools.' : 'It has no model yet.'
    return <span className="text-soft">{lost + next}</span>
  }
  return (
    <>
      It runs on <span className="font-medium">{model}</span>
      {chosen === null && ', the only real chat model'}. {describeBudget(settings, model)}
    </>
  )
}

function AssistantDialog({ settings, onClose }: { settings: AssistantSettings; onClose(): void }) {
  const { send, label } = useBasedOn(settings.version)
  const [model, setModel] = useState(settings.model ?? undefined)
  const [budget, setBudget] = useState(String(settings.maxCostUsd))
  const maxCostUsd = Number(budget)
  return (
    <ConfirmDialog
      title="The assistant"
      confirmLabel={label('Save')}
      disabled={(!model && 'Choose a model') || (!(maxCostUsd > 0) && 'Give a budget above 0')}
      onConfirm={() =>
        send((basedOn) => client.assistant.setSettings.mutate({ model: model ?? null, maxCostUsd, basedOn }))
      }
      onClose={onClose}
    >
      <Field label="Model" hint="It must be able to call tools.">
        <Select
          value={model}
          options={settings.choices.map((name) => ({ value: name, label: name }))}
          onChange={setModel}
        />
      </Field>
      <Field
        label="Budget of one request"
        hint={
          model && settings.unpriced.includes(model)
            ? describeBudget(settings, model)
            : 'In dollars. The assistant stops once it has spent this.'
        }
      >
        <Input type="number" min={0} step="any" value={budget} onChange={({ target }) => setBudget(target.value)} />
      </Field>
    </ConfirmDialog>
  )
}
