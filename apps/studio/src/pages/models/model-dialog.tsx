import { useMutation } from '@tanstack/react-query'
import { Zap } from 'lucide-react'
import { type ComponentProps, useState } from 'react'
import { client } from '../../api/trpc.ts'
import { useBasedOn } from '../../api/use-based-on.ts'
import { refusalOf } from '../../shared/connections/refusal.ts'
import { SaveButtons } from '../../shared/connections/save-buttons.tsx'
import { Button, Checkbox, Dialog, Field, formatCount, Input, Notice, Section, Select } from '../../ui/index.ts'
import { FallbackField } from './fallback-field.tsx'
import { type ModelForm, mayBeProxy, toConfig, toForm, whyIncomplete } from './form.ts'
import { describeTable, useListing } from './listing.ts'
import { PriceFields } from './price-fields.tsx'
import { HOSTS, type Host, type Model } from './providers.ts'
import { TrialNotice } from './trial-notice.tsx'

const HOST_OPTIONS = Object.entries(HOSTS).map(([value, { label, hint }]) => ({
  value: value as Host,
  label,
  hint,
}))
const RATE = { type: 'number', min: 1, placeholder: 'No limit' }

type Props = { model?: Model; models: Model[]; onClose(): void }
type InputProps = ComponentProps<typeof Input> & { hint?: string }

export function ModelDialog({ model, models, onClose }: Props) {
  const [form, setForm] = useState(() => toForm(model))
  const edit = { name: form.name.trim(), config: toConfig(form) }
  const listing = useListing(form)
  const saving = useBasedOn(model?.version ?? null)
  const save = useMutation({
    mutationFn: () => saving.send((basedOn) => client.models.save.mutate({ ...edit, basedOn })),
    onSuccess: onClose,
  })
  const trial = useMutation({ mutationFn: () => client.models.test.mutate(edit) })
  const refusal = refusalOf(save.error ?? trial.error, Object.keys(form))

  const isTaken = !model && models.some(({ name }) => name === edit.name)
  const gap = isTaken ? 'Another model has this name' : whyIncomplete(form)
  const { exampleModel, exampleAddress, asksAddress, isKeyOptional, note } = HOSTS[form.host]
  const isSimulated = form.host === 'simulated'
  const isKeyKept = model?.hasKey && model.provider === edit.config.provider && model.baseUrl === edit.config.baseUrl

  function set(changes: Partial<ModelForm>) {
    setForm({ ...form, ...changes })
    save.reset()
    trial.reset()
  }
  const field = (key: Exclude<keyof ModelForm, 'isProxy'>, label: string, { hint, ...props }: InputProps) => (
    <Field label={label} hint={hint} error={key === 'name' && isTaken && !save.isPending ? gap : refusal.at(key)}>
      <Input value={form[key]} onChange={(event) => set({ [key]: event.target.value })} {...props} />
    </Field>
  )
  const address = field('baseUrl', 'Address', { mono: true, placeholder: exampleAddress, hint: note })

  const footer = (
    <>
      <Button icon={Zap} className="mr-auto" disabled={gap} loading={trial.isPending} onClick={() => trial.mutate()}>
        Test
      </Button>
      <SaveButtons label={saving.label('Save')} gap={gap} saving={save.isPending} onCancel={onClose} />
    </>
  )
  return (
    <Dialog
      title={model ? `Edit ${model.name}` : 'Add a model'}
      description={model && 'Deployed agents use the change from their next call.'}
      onClose={onClose}
      onSubmit={() => save.mutate()}
      footer={footer}
    >
      {!model &&
        field('name', 'Name', { placeholder: 'fast', hint: 'Agents name this, so the model behind it can change.' })}
      <div className="grid grid-cols-2 gap-3">
        <Field label="Provider">
          <Select
            value={form.host}
            options={HOST_OPTIONS}
            onChange={(host) => set({ host, baseUrl: HOSTS[host].address ?? '', model: isSimulated ? '' : form.model })}
          />
        </Field>
        {!isSimulated &&
          field('model', form.host === 'azure' ? 'Deployment' : 'Model ID', { mono: true, placeholder: exampleModel })}
      </div>
      {asksAddress && address}
      {!isSimulated &&
        field('apiKey', 'API key', {
          type: 'password',
          autoComplete: 'new-password',
          placeholder: isKeyKept ? 'Leave empty to keep the saved key' : isKeyOptional ? 'Optional' : '',
          hint:
            model?.hasKey && !isKeyKept
              ? 'The saved key is not sent to another provider or address, so enter it again.'
              : 'Stored encrypted, and never shown again.',
        })}
      <PriceFields {...{ form, listing, field }} />
      {!isSimulated &&
        field('contextWindow', 'Context window', {
          type: 'number',
          min: 1,
          placeholder: listing?.contextWindow ? formatCount(listing.contextWindow) : undefined,
          hint: `In tokens${listing?.contextWindow && !form.contextWindow ? `, from ${describeTable(listing)}` : ''}. Earlier turns that do not fit are left out.`,
        })}
      {!isSimulated && (
        <FallbackField
          others={models.filter(({ name }) => name !== model?.name)}
          value={form.fallback}
          error={refusal.at('fallback')}
          onChange={(fallback) => set({ fallback })}
        />
      )}
      <Section
        title="Advanced"
        foldable
        className="-mx-4 -my-3 border-b-0"
        defaultOpen={Boolean(
          model?.rateLimit || (model?.baseUrl && !asksAddress && model.baseUrl !== HOSTS[form.host].address),
        )}
        forceOpen={!asksAddress && Boolean(refusal.at('baseUrl'))}
      >
        {!asksAddress && !isSimulated && address}
        {mayBeProxy(form) && (
          <Checkbox
            label={`This is a proxy of ${HOSTS[form.host].label}, whose prices apply`}
            checked={form.isProxy}
            onChange={(isProxy) => set({ isProxy })}
          />
        )}
        <div className="grid grid-cols-2 gap-3">
          {field('requestsPerMinute', 'Requests a minute', { ...RATE, hint: 'Further calls wait their turn' })}
          {field('tokensPerMinute', 'Tokens a minute', RATE)}
        </div>
      </Section>
      {trial.data && <TrialNotice name={edit.name} trial={trial.data} />}
      {refusal.general && <Notice tone="bad">{refusal.general}</Notice>}
    </Dialog>
  )
}
