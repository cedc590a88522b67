import { REASONING_EFFORTS, type StepOf } from '@skein/flow'
import { plural, Section } from '../../ui/index.ts'
import { Collapsible } from '../form/collapsible.tsx'
import { ChoiceSetting, NumberSetting, SwitchSetting } from '../form/controls.tsx'
import { FieldsEditor } from '../form/editors/fields-editor.tsx'
import { Group, Hint } from '../form/editors/rows.tsx'
import { TEXT, TemplateSetting } from '../form/template-setting.tsx'
import { CatalogSetting } from './catalog-setting.tsx'
import type { FormProps } from './form-props.ts'
import { DelegationFold } from './llm/delegation.tsx'
import { ToolList } from './llm/tool-list.tsx'

export function LlmForm({ step, gate }: FormProps<'llm'>) {
  return (
    <>
      <Section>
        <CatalogSetting list="models" path={['model']} />
        <TemplateSetting
          label="System"
          path={['system']}
          destination={TEXT}
          lines={2}
          aside="optional"
          placeholder="How the model should behave"
        />
        <TemplateSetting
          label="Prompt"
          path={['prompt']}
          destination={TEXT}
          empty=""
          lines={4}
          placeholder="What to ask. Type << for a reference"
        />
        {gate}
      </Section>
      <Section>
        <Group label="Structured output">
          {!step.output && <Hint>The answer is text. Declare fields to get checked data instead.</Hint>}
          <FieldsEditor path={['output']} fields={step.output} noun="field" />
        </Group>
        <ToolList tools={step.tools ?? []} />
      </Section>
    </>
  )
}

const SCOPES = [
  { value: 'step', label: "This step's prompts and answers" },
  { value: 'session', label: "The session's inputs and outputs" },
]
const EFFORTS = [{ value: 'default', label: 'Default' }, ...REASONING_EFFORTS.map((value) => ({ value, label: value }))]

export function LlmCollapsibles({ step }: { step: StepOf<'llm'> }) {
  const { history, temperature, maxOutputTokens, maxIterations, reasoning } = step
  const advanced = [
    temperature !== undefined && `temperature ${temperature}`,
    maxOutputTokens && plural(maxOutputTokens, 'token'),
    reasoning && `reasoning ${reasoning}`,
    maxIterations && plural(maxIterations, 'call'),
  ]
  return (
    <>
      <Collapsible
        title="Attachments"
        summary={step.attachments === undefined ? 'none' : 'set'}
        keys={['attachments']}
        defaultOpen={step.attachments !== undefined}
      >
        <TemplateSetting
          label="Files"
          path={['attachments']}
          destination={{ type: 'file' }}
          placeholder="Type << to pick a file"
          hint="Images and PDFs. For several, use a list or write [<<…>>, <<…>>]."
        />
      </Collapsible>
      <Collapsible title="History" summary={history ? plural(history.turns, 'turn') : 'off'} keys={['history']}>
        <SwitchSetting
          label="Remember earlier turns"
          path={['history']}
          on={{ turns: 10 }}
          hint="From runs with the same session id."
        />
        {history && (
          <>
            <NumberSetting label="Turns" path={['history', 'turns']} required />
            <ChoiceSetting label="Remember" path={['history', 'scope']} implied="step" options={SCOPES} />
          </>
        )}
      </Collapsible>
      <DelegationFold delegation={step.delegation} />
      <Collapsible
        title="Advanced"
        summary={advanced.filter(Boolean).join(', ')}
        keys={['temperature', 'maxOutputTokens', 'reasoning', 'maxIterations']}
      >
        <div className="grid grid-cols-2 gap-x-2 gap-y-3">
          <NumberSetting label="Temperature" path={['temperature']} placeholder="Default" />
          <ChoiceSetting label="Reasoning" path={['reasoning']} implied="default" options={EFFORTS} />
          <NumberSetting label="Max output tokens" path={['maxOutputTokens']} placeholder="Default" />
          <NumberSetting label="Max model calls" path={['maxIterations']} placeholder="10" />
        </div>
      </Collapsible>
    </>
  )
}
