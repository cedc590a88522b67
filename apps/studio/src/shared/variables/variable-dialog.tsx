import { describeType, type Json, parseJson, stringifyJson, typeOfVariable, variableNameSchema } from '@skein/flow'
import { useState } from 'react'
import { errorDataOf } from '../../api/errors.ts'
import { client, type RouterOutputs } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { ConfirmDialog, Field, Input, messageOf, Notice, Select, Textarea } from '../../ui/index.ts'
import { Refusal } from '../links/problem-links.tsx'

export type Variable = RouterOutputs['variables']['list'][number]

const FORMATS = [
  { value: 'text', label: 'Text' },
  { value: 'json', label: 'JSON: a number, true or false, a list or an object' },
] as const

type Format = (typeof FORMATS)[number]['value']

function read(text: string, format: Format): { value: Json; fault?: undefined } | { fault: string } {
  if (format === 'text') return { value: text }
  if (!text.trim()) return { fault: 'Enter its value' }
  try {
    return { value: parseJson(text) }
  } catch (error) {
    return { fault: error instanceof SyntaxError ? `This is not JSON: ${error.message}` : messageOf(error) }
  }
}

/** What a person may not have meant by this text. */
function hintOf(text: string): string | undefined {
  if (text !== text.trim()) return 'It starts or ends with a space or a line break, which is kept.'
  const asJson = read(text, 'json')
  if (asJson.fault !== undefined || typeof asJson.value === 'string') return undefined
  return `This is saved as text. Choose JSON to give it the type ${describeType(typeOfVariable(asJson.value))}.`
}

/** A text area would turn a carriage return into a line feed. */
const isEditableAsText = (value: Json): value is string => typeof value === 'string' && !value.includes('\r')

type Props = {
  editing?: Variable
  /** What a new one starts from. */
  suggested?: { name: string; value?: string }
  taken?: readonly string[]
  onSaved?(): unknown
  onClose(): void
}

export function VariableDialog({ editing, suggested, taken = [], onSaved, onClose }: Props) {
  const first = editing ? editing.value : (suggested?.value ?? '')
  const [name, setName] = useState(editing?.name ?? suggested?.name ?? '')
  const [format, setFormat] = useState<Format>(isEditableAsText(first) ? 'text' : 'json')
  const [text, setText] = useState(isEditableAsText(first) ? first : stringifyJson(first, 2))
  const [saving, setSaving] = useState(false)
  const { send, label } = useBasedOn(editing?.version ?? null)
  const typed = read(text, format)
  const nameFault =
    !editing && !saving && taken.includes(name)
      ? `There is already a variable ${name}. Use its Edit button.`
      : variableNameSchema.safeParse(name).error?.issues[0]?.message

  async function save() {
    if (typed.fault !== undefined) return
    setSaving(true)
    const { value } = typed
    await send((basedOn) => client.variables.put.mutate({ name, value, basedOn })).finally(() => setSaving(false))
    await onSaved?.()
  }

  const secrets = editing?.receivesSecrets ?? []
  return (
    <ConfirmDialog
      size="md"
      title={editing ? `Edit ${editing.name}` : 'New variable'}
      description={
        editing
          ? 'Runs that have started keep the old value.'
          : 'Every member can read it, and it shows in traces. Keep tokens in secrets.'
      }
      confirmLabel={label('Save', 'Save variable')}
      disabled={(!name && 'Give the variable a name') || nameFault || typed.fault}
      onConfirm={save}
      onClose={onClose}
      renderError={(error) =>
        errorDataOf(error)?.code === 'breaks-caller' ? <Refusal title="It was not saved" error={error} /> : undefined
      }
    >
      {!editing && (
        <Field
          label="Name"
          error={name && nameFault}
          hint={
            <>
              An agent reads it as <code>{`<<var.${name || 'NAME'}>>`}</code>
            </>
          }
        >
          <Input mono placeholder="SHOP_URL" value={name} onChange={(event) => setName(event.target.value.trim())} />
        </Field>
      )}
      <Field
        label="Value"
        aside={typed.fault === undefined && <code>{describeType(typeOfVariable(typed.value))}</code>}
        error={text.trim() && typed.fault}
        hint={format === 'text' && hintOf(text)}
      >
        <Textarea
          mono
          autoFocus={Boolean(suggested?.name)}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
      </Field>
      <Field label="Written as">
        <Select value={format} onChange={setFormat} options={FORMATS} />
      </Field>
      {secrets.length > 0 && (
        <Notice tone="warn" title="Secrets are sent to this address">
          Another host would receive <code>{secrets.join(', ')}</code>.
        </Notice>
      )}
    </ConfirmDialog>
  )
}
