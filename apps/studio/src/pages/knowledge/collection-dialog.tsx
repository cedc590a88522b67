import { useQuery } from '@tanstack/react-query'
import { useState } from 'react'
import { client, trpc } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { ConfirmDialog, Field, Input, Notice, Select } from '../../ui/index.ts'
import type { Collection } from './collection.ts'

type Props = { collection?: Collection; onSaved?(name: string): unknown; onClose(): void }

/** Makes a collection, or changes the one given. */
export function CollectionDialog({ collection, onSaved, onClose }: Props) {
  const { data: models = [] } = useQuery(trpc.models.list.queryOptions())
  const [name, setName] = useState(collection?.name ?? '')
  const [model, setModel] = useState(collection?.embeddingModel ?? '')
  const { send, label } = useBasedOn(collection?.version)
  const options = [
    { value: '', label: 'None: search by words only' },
    ...models
      .filter(({ provider }) => provider !== 'anthropic')
      .map(({ name, model }) => ({ value: name, label: name, hint: model })),
  ]

  async function save() {
    const settings = { name: name.trim(), embeddingModel: model || null }
    await (collection
      ? send((basedOn) => client.knowledge.save.mutate({ ...settings, basedOn }))
      : client.knowledge.create.mutate(settings))
    await onSaved?.(settings.name)
  }

  return (
    <ConfirmDialog
      title={collection ? `Settings of ${collection.name}` : 'New collection'}
      confirmLabel={collection ? label('Save') : 'Create'}
      disabled={!name.trim() && 'Give it a name'}
      onConfirm={save}
      onClose={onClose}
    >
      {!collection && (
        <Field label="Name" hint="Agents name it by this, so it cannot change later.">
          <Input
            autoFocus
            value={name}
            placeholder="handbook"
            onChange={(event) => setName(event.target.value.replaceAll(' ', '-'))}
          />
        </Field>
      )}
      <Field label="Embedding model" hint="With one, search also finds passages that say the same in other words.">
        <Select value={model} onChange={setModel} options={options} />
      </Field>
      {collection?.documents[0] && model !== (collection.embeddingModel ?? '') && (
        <Notice>Every document will be read again. Until it is, searches find its present passages.</Notice>
      )}
    </ConfirmDialog>
  )
}
