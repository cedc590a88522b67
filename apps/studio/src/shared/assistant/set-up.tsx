import { useMutation } from '@tanstack/react-query'
import { Link } from '@tanstack/react-router'
import { useState } from 'react'
import { lacks } from '../../api/rights.ts'
import { client } from '../../api/trpc.ts'
import { Button, messageOf, Notice, Select } from '../../ui/index.ts'
import { type AssistantSettings, describeBudget, useAssistantSettings } from './settings.ts'

/** Says what the assistant still needs, and shows nothing once it has a model. `onLeave` is called as its link is followed. */
export function AssistantSetUp({ onLeave }: { onLeave?(): void }) {
  const { data: settings } = useAssistantSettings()
  if (!settings || settings.model !== null) return null
  const isAdmin = !lacks('connections:manage')
  const place = isAdmin ? (
    <Link to="/settings/models" className="font-medium underline underline-offset-2" onClick={onLeave}>
      Settings → Models
    </Link>
  ) : (
    'Settings → Models'
  )
  const lost = settings.chosen !== null && `Its model, ${settings.chosen}, can no longer be used. `
  if (settings.choices.length === 0) {
    return (
      <Notice tone="warn" title="The assistant needs a real model">
        {lost}
        {isAdmin ? 'Add' : 'Ask an admin to add'} a chat model that can call tools under {place}. A simulated model only
        echoes its input, and cannot build anything.
      </Notice>
    )
  }
  return (
    <Notice tone="accent" title="The assistant needs a model">
      {lost}
      {isAdmin ? <ModelChoice settings={settings} /> : <>Ask an admin to choose one under {place}.</>}
    </Notice>
  )
}

function ModelChoice({ settings }: { settings: AssistantSettings }) {
  const { choices, version: basedOn } = settings
  const [model, setModel] = useState(choices.length === 1 ? choices[0] : undefined)
  const save = useMutation({ mutationFn: (model: string) => client.assistant.setSettings.mutate({ model, basedOn }) })
  return (
    <>
      <p>
        Choose one that can call tools, for the whole organization. It is sent the drafts, traces and cases that the
        assistant reads. {model && describeBudget(settings, model)}
      </p>
      <div className="mt-2 mb-1 flex flex-wrap gap-2">
        <Select
          aria-label="The assistant's model"
          className="w-auto min-w-0 grow basis-32"
          value={model}
          options={choices.map((name) => ({ value: name, label: name }))}
          onChange={setModel}
        />
        <Button
          className="h-8"
          disabled={!model && 'Choose a model'}
          loading={save.isPending}
          onClick={() => model && save.mutate(model)}
        >
          Use this model
        </Button>
      </div>
      {save.error && (
        <p role="alert" className="text-bad">
          {messageOf(save.error)}
        </p>
      )}
    </>
  )
}
