import { valueAt } from '@skein/flow'
import { Check } from 'lucide-react'
import { Button, cn, Field, Input, Notice, plural, Textarea } from '../../ui/index.ts'
import { faultOfText, partsOf, type ResolutionDraft } from './resolutions.ts'
import type { PreviewedCall } from './types.ts'
import type { Resolutions } from './use-resolutions.ts'

const ACTIONS = [
  { action: 'skip', label: 'It went through', forAll: 'All went through' },
  { action: 'resend', label: 'Send it again', forAll: 'Send all again' },
] as const

/** Lets a person say, of each call that got no answer, whether it went through. */
export function UnansweredCalls({ calls, resolutions }: { calls: PreviewedCall[]; resolutions: Resolutions }) {
  if (calls.length === 0) return null
  const [one, many] = ['call was sent and never answered', 'calls were sent and never answered']
  return (
    <section aria-label="Unanswered calls" className="flex flex-col gap-2">
      <Notice tone={calls.every(resolutions.of) ? 'neutral' : 'bad'} title={plural(calls.length, one, many)}>
        {calls.length === 1 ? 'It' : 'Each'} may have had its effect. Check with the service first.
      </Notice>
      {calls.length > 2 && (
        <div className="flex justify-end gap-1.5">
          {ACTIONS.map(({ action, forAll }) => (
            <Button key={action} size="sm" variant="ghost" onClick={() => resolutions.change(calls, { action })}>
              {forAll}
            </Button>
          ))}
        </div>
      )}
      {calls.map((call) => (
        <UnansweredCall key={call.id} call={call} resolutions={resolutions} />
      ))}
    </section>
  )
}

function UnansweredCall({ call, resolutions }: { call: PreviewedCall; resolutions: Resolutions }) {
  const resolution = resolutions.of(call)
  const name = call.path.join(' › ')
  return (
    <fieldset aria-label={name} className="flex min-w-0 flex-col gap-2 rounded-md border px-3 py-2">
      <div className="flex items-start gap-1.5">
        <p className="wrap-anywhere mr-auto min-w-0 pt-0.5 font-medium">{name}</p>
        {ACTIONS.map(({ action, label }) => (
          <Button
            key={action}
            size="sm"
            aria-pressed={resolution?.action === action}
            className={cn('shrink-0', resolution?.action === action && 'border-accent bg-tint text-accent')}
            onClick={() => resolutions.change([call], { action })}
          >
            <Check className={cn(resolution?.action !== action && 'opacity-25')} />
            {label}
          </Button>
        ))}
      </div>
      <p className="wrap-anywhere text-sm text-soft">
        {call.description}
        <code className="block text-xs">{call.excerpt}</code>
      </p>
      {call.resolution?.inherited && (
        <p className="text-sm text-soft">
          {call.resolution.by ?? 'Someone'} said in an earlier re-run that it went through.
        </p>
      )}
      {resolution?.action === 'skip' && <ResultFields {...{ call, resolution, resolutions }} />}
    </fieldset>
  )
}

function ResultFields({
  call,
  resolution,
  resolutions,
}: {
  call: PreviewedCall
  resolution: ResolutionDraft
  resolutions: Resolutions
}) {
  const parts = partsOf(call)
  if (parts.length === 0) return <p className="text-sm text-soft">Nothing reads its result, so none is needed.</p>
  const result = resolutions.resultFor(call)
  return (
    <>
      {call.tool === undefined && (
        <p className="text-sm text-soft">The agent reads these parts of the reply. Type a text or JSON.</p>
      )}
      {parts.map((part) => {
        const text = resolution.texts[part.label] ?? ''
        const isMissing = valueAt(result, part.path) === undefined
        const ifMissing = call.tool
          ? 'Left empty, it is told that the call went through and that its result is not known.'
          : part.required
            ? 'It must be given, since it is read of every member.'
            : part.needed && 'Without it, what reads it will fail.'
        const Control = call.tool ? Textarea : Input
        return (
          <Field key={part.label} label={part.label} hint={isMissing && ifMissing} error={faultOfText(text, part)}>
            <Control
              mono
              value={text}
              onChange={({ target }) =>
                resolutions.change([call], { texts: { ...resolution.texts, [part.label]: target.value } })
              }
            />
          </Field>
        )
      })}
    </>
  )
}
