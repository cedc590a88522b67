import { isObject, type JsonObject } from '@skein/flow'
import { Play } from 'lucide-react'
import { useState } from 'react'
import { FieldsForm } from '../../shared/values/fields-form.tsx'
import { useIsUploading } from '../../shared/values/file-input.tsx'
import { ValueInput } from '../../shared/values/value-input.tsx'
import { Button, Field, Input, messageOf, Notice, Section } from '../../ui/index.ts'
import { useDocument, useDraftOverrides, useSubAgents } from '../draft/index.ts'
import { DraftOverridesPicker } from './draft-overrides.tsx'
import { checkInput, livePins, useReasonAgainstRun } from './start.ts'
import { changeSetup, setupOf, useTestRun } from './store.ts'

type Props = { only: string | undefined; starting: boolean; error: unknown; onRun(input: JsonObject): void }

/** Left to itself, the popover would focus the first button and show that button's hint. */
function focusFirstField(form: HTMLFormElement | null) {
  form?.querySelector<HTMLElement>('input, textarea, [role=combobox], [type=submit]')?.focus({ preventScroll: true })
}

export function TestForm({ only, starting, error, onRun }: Props) {
  const fields = useDocument((document) => document.inputs) ?? {}
  const setup = useTestRun(setupOf)
  const context = useTestRun((state) => state.context)
  const subAgents = useSubAgents()
  const draftOverrides = useDraftOverrides()
  const uploading = useIsUploading()
  const disabled = useReasonAgainstRun() || uploading
  const [tried, setTried] = useState(false)

  const { input, misfits } = checkInput(setup.input)
  const badContext = context !== undefined && !isObject(context)
  const pinned = Object.keys(livePins(setup.pins, only))

  function submit(event: { preventDefault(): void }) {
    event.preventDefault()
    setTried(true)
    if (misfits.length === 0 && !badContext && !disabled && !starting) onRun(input)
  }

  return (
    <form
      ref={focusFirstField}
      onSubmit={submit}
      onKeyDown={(event) => event.key === 'Enter' && (event.ctrlKey || event.metaKey) && submit(event)}
    >
      <Section>
        {Object.keys(fields).length === 0 && <p className="text-soft">This agent takes no input.</p>}
        <FieldsForm
          fields={fields}
          value={input}
          onChange={(input) => changeSetup({ input })}
          misfits={tried ? misfits : []}
        />
      </Section>
      {subAgents.length > 0 && (
        <Section
          foldable
          title="Use sub-agents' drafts"
          aside={draftOverrides.length > 0 && `${draftOverrides.length} chosen`}
          defaultOpen={draftOverrides.length > 0}
        >
          <p className="text-soft text-xs">Try a change to a sub-agent before it is deployed.</p>
          <DraftOverridesPicker agents={subAgents} />
        </Section>
      )}
      <Section
        foldable
        title="Context and session"
        aside={(context !== undefined || setup.sessionId) && 'set'}
        forceOpen={tried && badContext}
      >
        <Field
          label="Context"
          hint="What a caller passes beside the input, for <<context.key>>. It is forgotten on reload."
          error={tried && badContext && 'Context is a JSON object, such as { "userId": "42" }'}
        >
          <ValueInput
            field={{ type: 'object' }}
            value={context}
            onChange={(context) => useTestRun.setState({ context })}
          />
        </Field>
        <Field label="Session" hint="Test runs with the same session share their history.">
          <Input value={setup.sessionId} onChange={({ target }) => changeSetup({ sessionId: target.value })} />
        </Field>
      </Section>
      <div className="sticky bottom-0 flex flex-col gap-2.5 bg-panel px-4 py-3">
        {pinned.length > 0 && (
          <Notice
            tone="accent"
            action={
              <button type="button" className="link shrink-0" onClick={() => changeSetup({ pins: {} })}>
                Unpin all
              </button>
            }
          >
            Pinned, and not run again: {pinned.join(', ')}
          </Notice>
        )}
        {error != null && <Notice tone="bad">{messageOf(error)}</Notice>}
        <Button type="submit" variant="primary" icon={Play} shortcut="mod+enter" loading={starting} disabled={disabled}>
          {only ? `Run up to ${only}` : 'Run'}
        </Button>
      </div>
    </form>
  )
}
