import { useMutation } from '@tanstack/react-query'
import { createContext, type ReactNode, useContext, useState } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { client } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { SaveButtons } from '../../shared/connections/save-buttons.tsx'
import { Refusal } from '../../shared/links/problem-links.tsx'
import { Dialog, DialogError, Field, Input, messageOf, Notice } from '../../ui/index.ts'
import { isMcpServer, type Kind, type Listed, type Settings } from './connection.ts'
import { type ByField, lostValues, placeRefusal, textsOf } from './faults.ts'
import type { Preset } from './presets.ts'

/** What each kind's dialog is given. */
export type KindDialogProps<K extends Kind = Kind> = {
  kind: K
  saved?: Listed<K>
  preset?: Preset
  takenNames: string[]
  onSaved(name: string): void
  onClose(): void
}

type FormState = { name: string; faults: ByField; savedTexts: ByField }

const FormContext = createContext<FormState>({ name: '', faults: {}, savedTexts: {} })

export const useSettingsForm = () => useContext(FormContext)

export type Seen = { name: string; basedOn: string | null | undefined }

type Props<S> = KindDialogProps & {
  title: string
  exampleName: string
  settings: S
  /** The setting that says where calls go. */
  addressField: string
  /** What must be given before it can be saved. */
  gap: string | false | undefined
  save(seen: Seen, settings: S): Promise<unknown>
  children: ReactNode
}

export const saveSettings = (seen: Seen, settings: Settings) => client.connections.save.mutate({ ...seen, settings })

/** The frame of every kind's form: the name, saving, and what was refused. */
export function SettingsDialog<S extends object>(props: Props<S>) {
  const { saved, settings, takenNames, onSaved, onClose } = props
  const [typedName, setName] = useState(saved?.name ?? props.preset?.name ?? '')
  const name = typedName.trim()
  const texts: ByField = { ...textsOf(settings), name }
  const savedTexts = textsOf(saved && (isMcpServer(saved) ? saved : saved.settings))

  const saving = useBasedOn(saved?.version ?? null)
  const save = useMutation({
    mutationFn: (_sent: ByField) => saving.send((basedOn) => props.save({ name, basedOn }, settings)),
    onSuccess() {
      onSaved(name)
      onClose()
    },
  })

  const { error, variables: sent = {} } = save
  const { placed, isAllPlaced } = placeRefusal(error, Object.keys(sent))
  const unmended = Object.entries(placed).filter(([field]) => texts[field] === sent[field])
  const lost = lostValues(texts, savedTexts, props.addressField)
  const isTaken = !saved && !save.isPending && takenNames.includes(name)
  const faults: ByField = { ...Object.fromEntries(unmended), ...lost }
  const nameFault = isTaken && 'Another connection has this name'
  const gap =
    (!name && 'Give it a name') ||
    nameFault ||
    props.gap ||
    (Object.keys(lost).length > 0 && 'Type the hidden values again')

  return (
    <Dialog
      title={saved ? `Edit ${saved.name}` : props.preset ? `Add ${props.preset.label}` : props.title}
      description={saved && 'Deployed agents use the change from their next call.'}
      onClose={onClose}
      onSubmit={() => save.mutate(texts)}
      footer={<SaveButtons label={saving.label('Save')} gap={gap} saving={save.isPending} onCancel={onClose} />}
    >
      {!saved && (
        <Field label="Name" hint="Steps and tools name it by this." error={nameFault || faults.name}>
          <Input value={typedName} placeholder={props.exampleName} onChange={({ target }) => setName(target.value)} />
        </Field>
      )}
      <FormContext value={{ name, faults, savedTexts }}>{props.children}</FormContext>
      {error && !isAllPlaced && (
        <DialogError>
          {errorDataOf(error)?.code === 'breaks-caller' ? (
            <Refusal title="It was not saved, since it would break live agents" error={error} />
          ) : (
            <Notice tone="bad">{messageOf(error)}</Notice>
          )}
        </DialogError>
      )}
    </Dialog>
  )
}
