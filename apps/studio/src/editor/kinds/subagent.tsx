import {
  describeType,
  type Field,
  type Fields,
  isObject,
  isRequired,
  type JsonObject,
  referenceChoices,
  type StepOf,
  toText,
  typeOfField,
} from '@skein/flow'
import { Button, Section, toast } from '../../ui/index.ts'
import { getChecked, getCompiler, useChecked } from '../draft/index.ts'
import { Collapsible } from '../form/collapsible.tsx'
import { PartsOrWhole } from '../form/editors/mapping-editor.tsx'
import { Hint, RemoveButton } from '../form/editors/rows.tsx'
import { useForm } from '../form/form.tsx'
import { ProblemsAt } from '../form/problems.tsx'
import { TemplateSetting } from '../form/template-setting.tsx'
import { AgentCallSettings, describeShare, ShareSetting } from './agent-call.tsx'
import type { FormProps } from './form-props.ts'
import { mapByName } from './map-by-name.ts'

const labelOf = (field: Field) =>
  describeType({ ...typeOfField(field), nullable: false }) + (isRequired(field) ? ', required' : '')

export function SubagentForm({ step, gate }: FormProps<'subagent'>) {
  const parameters = useChecked((_, compiler) => compiler.signature(step.agent, step.revision)?.inputs)
  const mapped: JsonObject = isObject(step.input) ? step.input : {}

  /** What was mapped for the old agent is kept where the new one has an input of that name. */
  function adapt(agent: string) {
    const inputs = getCompiler().signature(agent)?.inputs
    if (!inputs || !isObject(step.input)) return {}
    return { input: Object.fromEntries(Object.entries(mapped).filter(([name]) => Object.hasOwn(inputs, name))) }
  }

  return (
    <>
      <Section>
        <AgentCallSettings path={[]} call={step} adapt={adapt} />
        {gate}
      </Section>
      {(parameters || typeof step.input === 'string' || Object.keys(mapped).length > 0) && (
        <Section>
          <Parameters step={step.name} {...{ parameters, mapped }} />
        </Section>
      )}
    </>
  )
}

function Parameters({ step, parameters, mapped }: { step: string; parameters?: Fields; mapped: JsonObject }) {
  const form = useForm()
  const declared = Object.entries(parameters ?? {})
  const undeclared = Object.keys(mapped).filter((name) => !Object.hasOwn(parameters ?? {}, name))

  function map() {
    const found = mapByName(parameters ?? {}, mapped, referenceChoices(getChecked(), { step, path: ['input'] }))
    if (Object.keys(found).length > 0) form.assign(['input'], found)
    else toast('No input or step result has the name of an empty parameter.')
  }

  const actions = declared.length > 0 && (
    <Button variant="ghost" size="sm" onClick={map} className="text-accent">
      Map by name
    </Button>
  )
  return (
    <PartsOrWhole label="Parameters" path={['input']} actions={actions}>
      <div className="mt-1 flex flex-col gap-3">
        {declared.map(([name, field]) => (
          <TemplateSetting
            key={name}
            label={name}
            path={['input', name]}
            destination={field}
            aside={labelOf(field)}
            hint={field.description}
            placeholder={field.default === undefined ? undefined : `Default: ${toText(field.default)}`}
          />
        ))}
        {undeclared.map((name) => (
          <TemplateSetting
            key={name}
            label={name}
            path={['input', name]}
            empty=""
            aside={<RemoveButton what={`parameter ${name}`} onClick={() => form.set(['input', name], undefined)} />}
          />
        ))}
        {declared.length + undeclared.length === 0 && <Hint>This agent takes no inputs.</Hint>}
        <ProblemsAt path={['input']} />
      </div>
    </PartsOrWhole>
  )
}

export function SubagentCollapsibles({ step }: { step: StepOf<'subagent'> }) {
  return (
    <Collapsible title="Shared context" summary={describeShare(step.share)} keys={['share']}>
      <ShareSetting path={['share']} share={step.share} />
    </Collapsible>
  )
}
